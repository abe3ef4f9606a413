date-long =
    { $day ->
        [one] { $day }er
       *[other] { $day }
    } { month } { $year }
date-with-weekday =
    { weekday } { $day ->
        [one] { $day }er
       *[other] { $day }
    } { month-short } { $year }
date-in-year =
    { $day ->
        [one] { $day }er
       *[other] { $day }
    } { month }
date-short =
    { $day ->
        [one] { $day }er
       *[other] { $day }
    } { month-short }
date-span = Du { $from } au { $to } { $year }

month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
month-short =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
weekday =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
