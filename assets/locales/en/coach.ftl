### What the coach and the solver say. It must stay exactly as true as the English: "not sure" is not "no".

coach-winnable = Still winnable
coach-lost = No longer winnable
coach-unwinnable = Not winnable
coach-unsure = Not sure
coach-thinking = Thinking
coach-undecided = The coach has found neither a win nor a proof that there is none.
coach-play-on = You can play on meanwhile.
coach-progress =
    { $all ->
        [one] { $played } of { $all } jump
       *[other] { $played } of { $all } jumps
    }
coach-progress-free = { coach-progress }. Hints are free here.
coach-progress-hint = { coach-progress }. Hint shows which peg to move.
hint-peg = Move the marked peg. Ask again to see where.
hint-jump = Jump along the arrow.
hint-choosing = Choosing a jump…
costs-no-star = Costs no star
back-to-winnable = Back to the last winnable position
see-mistake = See where it went wrong
fewest-elsewhere = You can still get down to 1, in another hole.
fewest-proven = You can still get down to { $pegs }.
fewest-unproven = You can still get down to { $pegs }, and perhaps fewer.

## Packages that a hint follows

package-three = A three
package-six-far = A six with a far helper
package-six-near = A six with a near helper
package-six-across = A six between helper and gap
package-l = An L
package-to-go =
    { $jumps ->
        [one] Clearing the outlined pegs keeps the win. { $jumps } jump to go.
       *[other] Clearing the outlined pegs keeps the win. { $jumps } jumps to go.
    }

## The review of a lost game

mistake-looking = Looking for the mistake…
mistake-at = Jump { $jump } was the mistake.
mistake-among = The mistake was among jumps { $first } to { $last }.
mistake-none = This puzzle cannot be won, however it is played.
mistake-unknown = The coach could not tell where it went wrong.
# $reason is one of the reasons below.
mistake-marked =
    The jump marked with a cross lost the game. The one with a bulb would have kept it.
    After the mistake: { $reason }

## Why a position is lost. $holes is a list, such as "a1, b2 and c3".

list-comma = { $first }, { $last }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
reason-counting = Counting the pegs that must leave and enter each hole shows that no set of jumps, in any order, adds up to the goal.
reason-searched = Every way to play on from here has been ruled out: none reaches the goal.
reason-no-jumps = No jumps are left.
reason-wrong-hole = No jumps are left, and the last peg is in the wrong hole.
reason-silver-blocks = No jumps are left, because the silver peg cannot be jumped.
reason-too-few =
    { $pegs ->
        [one] The goal needs { $pegs } peg, and another jump would leave too few.
       *[other] The goal needs { $pegs } pegs, and another jump would leave too few.
    }
reason-stranded-peg = The peg on { $holes } can never be reached again, to jump or to be jumped.
reason-stranded-pegs = The pegs on { $holes } can never be reached again, to jump or to be jumped.
reason-stranded-many = { $pegs } of the pegs can never be reached again, to jump or to be jumped.
reason-silver-range = The silver peg must stay to the end, but jumping two holes at a time it can never land on the goal.
reason-kinds = A peg jumps two holes at a time, so it keeps to holes of its own kind.
reason-kind-gone = { reason-kinds } No peg is left of the kind that can reach { $holes }.
reason-kind-short = { reason-kinds } The goal needs { $needed } pegs of one kind, and the board has only { $left }.
reason-colours = Colour the holes in three diagonal stripes, and no jump changes the odd-and-even balance of pegs between the colours.
reason-colours-pattern = { reason-colours } The goal's pattern has a different balance from these pegs.
reason-colours-nowhere = { reason-colours } No single peg, in any hole, has the balance that these pegs have.
reason-colours-elsewhere = { reason-colours } It lets a last peg land only in other holes than the goal.
reason-colours-silver = { reason-colours } It lets a last peg land only in holes that the silver peg can never reach.
reason-colours-unreachable = { reason-colours } It lets a last peg land only in holes that none of these pegs can ever reach.

## Where can the last peg land? The holes are lettered A, B, C and X, Y, Z.

landing-diagonal = Diagonal jumps break the colourings that rule holes out, so every hole stays open.
landing-nowhere = Nowhere: this board cannot be cleared to one peg.
landing-one = Only in the flagged hole, if it can get there.
landing-several = Only in one of the { $holes } flagged holes, if it can get there.
landing-why = Why: count the pegs on each letter. Every jump turns each count from odd to even, or back.
# Three of these stand side by side.
landing-even = { $count } even
landing-odd = { $count } odd
landing-so = So the same letter always differs from the rest of its row, and a last peg must stand on { $letters }.
landing-so-none = A last peg would make one count odd and two even. No hole fits that.
