// Preloaded into the game, this stands where udev and the kernel's event device would. Everything above them
// (gilrs, the engine, the game) runs as shipped. Events come from pad.py, over sockets in $VIRTUAL_PAD.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

// One pad can show up as two devices. Each has a node, a socket `eventsN` and a file `identityN`.
enum { DEVICES = 2 };
struct device {
    int number;
    const char *node, *syspath, *action;
};
static const struct device ADDED[DEVICES] = {
    {0, "/dev/input/event-virtual0", "/sys/virtual-pad0", "add"},
    {1, "/dev/input/event-virtual1", "/sys/virtual-pad1", "add"},
};
static const struct device REMOVED[DEVICES] = {
    {0, "/dev/input/event-virtual0", "/sys/virtual-pad0", "remove"},
    {1, "/dev/input/event-virtual1", "/sys/virtual-pad1", "remove"},
};

// The device that each file descriptor has open, if any.
enum { DESCRIPTORS = 4096 };
static const struct device *opened[DESCRIPTORS];

static int dial(const char *name) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s/%s", getenv("VIRTUAL_PAD"), name);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connect(fd, (struct sockaddr *)&address, sizeof address)) return close(fd), -1;
    return fd;
}

// The file exists while the device is plugged in.
static int identity(const struct device *device, struct input_id *id, char name[128]) {
    char path[256];
    snprintf(path, sizeof path, "%s/identity%d", getenv("VIRTUAL_PAD"), device->number);
    FILE *file = fopen(path, "r");
    if (!file) return 0;
    int fields = fscanf(file, "%hx %hx %hx %hx %127[^\n]", &id->bustype, &id->vendor, &id->product, &id->version, name);
    fclose(file);
    return fields == 5;
}

static int open_device(const struct device *device) {
    char name[16];
    snprintf(name, sizeof name, "events%d", device->number);
    int fd = dial(name);
    if ((unsigned)fd < DESCRIPTORS) fcntl(fd, F_SETFL, O_NONBLOCK), opened[fd] = device;
    return fd;
}

#define OPEN(symbol)                                                                            \
    int symbol(const char *path, int flags, ...) {                                              \
        for (int n = 0; n < DEVICES; n++)                                                       \
            if (!strcmp(path, ADDED[n].node)) return open_device(&ADDED[n]);                    \
        va_list rest;                                                                           \
        va_start(rest, flags);                                                                  \
        int mode = va_arg(rest, int);                                                           \
        va_end(rest);                                                                           \
        return ((int (*)(const char *, int, ...))dlsym(RTLD_NEXT, #symbol))(path, flags, mode); \
    }
OPEN(open)
OPEN(open64)

int close(int fd) {
    if ((unsigned)fd < DESCRIPTORS) opened[fd] = NULL;
    return ((int (*)(int))dlsym(RTLD_NEXT, "close"))(fd);
}

// The pad takes every order to rumble, and keeps still.
ssize_t write(int fd, const void *data, size_t size) {
    if ((unsigned)fd < DESCRIPTORS && opened[fd]) return size;
    return syscall(SYS_write, fd, data, size);
}

static int bits(unsigned char *out, size_t size, const int *codes) {
    memset(out, 0, size);
    for (; *codes >= 0; codes++) out[*codes / 8] |= 1 << *codes % 8;
    return (int)size;
}

// The layout of the kernel's xpad driver: triggers are axes, and the D-pad is a hat.
int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *out = va_arg(rest, void *);
    va_end(rest);
    if ((unsigned)fd >= DESCRIPTORS || !opened[fd] || _IOC_TYPE(request) != 'E')
        return ((int (*)(int, unsigned long, ...))dlsym(RTLD_NEXT, "ioctl"))(fd, request, out);
    static const int keys[] = {BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR, -1};
    static const int axes[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y, -1};
    static const int effects[] = {FF_RUMBLE, FF_SQUARE, FF_TRIANGLE, FF_SINE, FF_GAIN, -1}, none[] = {-1};
    struct input_id id;
    char name[128];
    unsigned number = _IOC_NR(request), size = _IOC_SIZE(request);
    if (number == 0x02) return identity(opened[fd], out, name) ? 0 : -1;
    if (number == 0x06) return identity(opened[fd], &id, out) ? 0 : -1;
    if (number == 0x18) return bits(out, size, none);
    if (number == 0x20 + EV_KEY) return bits(out, size, keys);
    if (number == 0x20 + EV_ABS) return bits(out, size, axes);
    if (number == 0x20 + EV_FF) return bits(out, size, effects);
    if (number >= 0x40 && number < 0x80) {
        unsigned axis = number - 0x40;
        *(struct input_absinfo *)out = axis >= ABS_HAT0X                  ? (struct input_absinfo){0, -1, 1}
                                       : axis == ABS_Z || axis == ABS_RZ ? (struct input_absinfo){0, 0, 255}
                                                                         : (struct input_absinfo){0, -32768, 32767, 16, 128};
    }
    if (number == 0x80) ((struct ff_effect *)out)->id = 0;
    return 0;
}

static const struct device *first_plugged(int from) {
    for (int n = from; n < DEVICES; n++)
        if (identity(&ADDED[n], &(struct input_id){0}, (char[128]){0})) return &ADDED[n];
    return NULL;
}

// udev. An entry of a list is its device, and a monitor is a socket that carries a sign and a digit for each change.
const void *udev_enumerate_get_list_entry(void *list) { return first_plugged(0); }
const void *udev_list_entry_get_next(const struct device *entry) { return first_plugged(entry->number + 1); }
const char *udev_list_entry_get_name(const struct device *entry) { return entry->syspath; }
const void *udev_device_new_from_syspath(void *udev, const char *path) { return &ADDED[path[strlen(path) - 1] - '0']; }
const char *udev_device_get_syspath(const struct device *device) { return device->syspath; }
const char *udev_device_get_devnode(const struct device *device) { return device->node; }
const char *udev_device_get_action(const struct device *device) { return device->action; }
const char *udev_device_get_property_value(void *device, const char *key) { return "1"; }
void *udev_device_unref(void *device) { return NULL; }
void *udev_monitor_new_from_netlink(void *udev, const char *name) { return (void *)(long)dial("hotplug"); }
int udev_monitor_filter_add_match_subsystem_devtype(void *monitor, const char *subsystem, const char *type) { return 0; }
int udev_monitor_enable_receiving(void *monitor) { return 0; }
int udev_monitor_get_fd(void *monitor) { return (int)(long)monitor; }
void *udev_monitor_unref(void *monitor) { return NULL; }
const void *udev_monitor_receive_device(void *monitor) {
    char change[2];
    while (recv((int)(long)monitor, change, sizeof change, MSG_WAITALL) != sizeof change) pause();
    return &(change[0] == '+' ? ADDED : REMOVED)[change[1] - '0'];
}
