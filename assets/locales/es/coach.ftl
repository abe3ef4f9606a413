coach-winnable = Aún puedes ganar
coach-lost = Ya no puedes ganar
coach-unwinnable = No se puede ganar
coach-unsure = No se sabe
coach-thinking = Pensando
coach-undecided = El tutor no ha encontrado ni una forma de ganar ni una prueba de que no exista.
coach-play-on = Mientras tanto, puedes seguir jugando.
coach-progress =
    { $all ->
        [one] { $played } de { $all } salto
       *[other] { $played } de { $all } saltos
    }
coach-progress-free = { coach-progress }. Aquí las pistas son gratis.
coach-progress-hint = { coach-progress }. «Pista» muestra qué ficha mover.
hint-peg = Mueve la ficha marcada. Pide otra pista para ver adónde.
hint-jump = Salta siguiendo la flecha.
hint-choosing = Eligiendo un salto…
costs-no-star = No cuesta estrellas
back-to-winnable = Volver a la última posición ganable
see-mistake = Ver dónde estuvo el error
fewest-elsewhere = Aún puedes dejar solo 1, en otra casilla.
fewest-proven = Aún puedes dejar solo { $pegs }.
fewest-unproven = Aún puedes dejar solo { $pegs }, y quizá menos.

package-three = Un trío
package-six-far = Un sexteto con ayudante lejana
package-six-near = Un sexteto con ayudante cercana
package-six-across = Un sexteto entre ayudante y hueco
package-l = Una L
package-to-go =
    { $jumps ->
        [one] Si despejas las fichas enmarcadas, aún podrás ganar. Falta { $jumps } salto.
       *[other] Si despejas las fichas enmarcadas, aún podrás ganar. Faltan { $jumps } saltos.
    }

mistake-looking = Buscando el error…
mistake-at = El error fue el salto { $jump }.
mistake-among = El error fue uno de los saltos del { $first } al { $last }.
mistake-none = Este reto no se puede ganar, se juegue como se juegue.
mistake-unknown = El tutor no pudo determinar dónde estuvo el error.
mistake-marked =
    El salto marcado con una cruz te costó la partida. Con el de la bombilla aún podías ganar.
    Tras el error: { $reason }

list-comma = { $first }, { $last }
list-and = { $first } y { $last }
list-or = { $first } o { $last }
reason-counting = Al contar las fichas que deben salir de cada casilla y entrar en ella, se ve que ningún conjunto de saltos, en ningún orden, lleva a la meta.
reason-searched = Se han descartado todas las formas de seguir desde aquí: ninguna llega a la meta.
reason-no-jumps = No quedan saltos.
reason-wrong-hole = No quedan saltos y la última ficha está en la casilla equivocada.
reason-silver-blocks = No quedan saltos, porque no se puede saltar sobre la ficha de plata.
reason-too-few =
    { $pegs ->
        [one] La meta pide { $pegs } ficha, y con otro salto no quedarían suficientes.
       *[other] La meta pide { $pegs } fichas, y con otro salto no quedarían suficientes.
    }
reason-stranded-peg = La ficha de { $holes } ha quedado aislada: ya nunca podrá saltar ni ser saltada.
reason-stranded-pegs = Las fichas de { $holes } han quedado aisladas: ya nunca podrán saltar ni ser saltadas.
reason-stranded-many =
    { $pegs ->
        [one] { $pegs } de las fichas ha quedado aislada: ya nunca podrá saltar ni ser saltada.
       *[other] { $pegs } de las fichas han quedado aisladas: ya nunca podrán saltar ni ser saltadas.
    }
reason-silver-range = La ficha de plata debe quedar hasta el final, pero saltando de dos en dos casillas nunca podrá caer en la meta.
reason-kinds = Una ficha salta de dos en dos casillas, así que siempre se queda en casillas de su misma clase.
reason-kind-gone = { reason-kinds } No queda ninguna ficha de la clase que puede llegar a { $holes }.
reason-kind-short =
    { reason-kinds } La meta pide { $needed ->
        [one] { $needed } ficha
       *[other] { $needed } fichas
    } de una misma clase, y en el tablero solo hay { $left }.
reason-colours = Si pintas las casillas en franjas diagonales de tres colores, ningún salto altera el equilibrio de pares e impares entre las fichas de cada color.
reason-colours-pattern = { reason-colours } El patrón de la meta tiene un equilibrio distinto del de estas fichas.
reason-colours-nowhere = { reason-colours } Ninguna ficha sola, en ninguna casilla, tiene el equilibrio que tienen estas.
reason-colours-elsewhere = { reason-colours } Por eso, la última ficha solo puede caer en casillas que no son la meta.
reason-colours-silver = { reason-colours } Por eso, la última ficha solo puede caer en casillas a las que la de plata nunca podrá llegar.
reason-colours-unreachable = { reason-colours } Por eso, la última ficha solo puede caer en casillas a las que ninguna de estas podrá llegar nunca.

landing-diagonal = Los saltos en diagonal anulan los coloreados que descartan casillas, así que no se descarta ninguna.
landing-nowhere = En ninguna parte: este tablero no se puede reducir a una sola ficha.
landing-one = Solo en la casilla con banderín, si logra llegar.
landing-several =
    { $holes ->
        [one] Solo en { $holes } casilla con banderín, si logra llegar.
       *[other] Solo en una de las { $holes } casillas con banderín, si logra llegar.
    }
landing-why = El motivo: cuenta las fichas que hay en cada letra. Cada salto cambia todos los totales de impar a par, o al revés.
landing-even = { $count } (par)
landing-odd = { $count } (impar)
landing-so = Así, el total que desentona seguirá desentonando, y la última ficha tiene que quedar en { $letters }.
landing-so-none = Una última ficha daría un total impar y dos pares. Ninguna casilla encaja con eso.
