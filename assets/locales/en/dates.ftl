### Dates. $month counts from 1 for January, and $weekday from 1 for Monday.

date-long = { $day } { month } { $year }
date-with-weekday = { weekday } { $day } { month-short } { $year }
date-in-year = { $day } { month }
date-short = { $day } { month-short }
# $from and $to are date-in-year or date-short, and $year is that of $to.
date-span = { $from } to { $to } { $year }

# As it stands in a date.
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-short =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
# Also the heads of a calendar's columns.
weekday =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
