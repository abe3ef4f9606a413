coach-winnable = 仍可获胜
coach-lost = 已无法获胜
coach-unwinnable = 无法获胜
coach-unsure = 不确定
coach-thinking = 思考中
coach-undecided = 教练既没找到获胜的走法，也没能证明无解。
coach-play-on = 在此期间你可以接着玩。
coach-progress = 已完成 { $played }/{ $all } 跳
coach-progress-free = { coach-progress }。这里的提示不扣星。
coach-progress-hint = { coach-progress }。“提示”会指出该走哪枚棋子。
hint-peg = 走标出的那枚棋子。再按一次可查看落点。
hint-jump = 沿箭头跳。
hint-choosing = 正在挑选跳法…
costs-no-star = 不扣星
back-to-winnable = 退回最后一个可获胜的局面
see-mistake = 看看错在哪里
fewest-elsewhere = 仍可减至 1 枚，但会停在别的孔。
fewest-proven = 仍可减至 { $pegs } 枚。
fewest-unproven = 仍可减至 { $pegs } 枚，也许还能更少。

package-three = 三子块
package-six-far = 带远辅助子的六子块
package-six-near = 带近辅助子的六子块
package-six-across = 夹在辅助子与空位间的六子块
package-l = L 形
package-to-go = 消去框出的棋子后仍可获胜。还差 { $jumps } 跳。

mistake-looking = 正在查找失误…
mistake-at = 失误出在第 { $jump } 跳。
mistake-among = 失误出在第 { $first } 跳到第 { $last } 跳之中。
mistake-none = 本题无论怎么走都无法获胜。
mistake-unknown = 教练无法判断错在哪里。
mistake-marked =
    标着叉号的那一跳输掉了本局，改用标着灯泡的那一跳则仍可获胜。
    失误之后：{ $reason }

list-comma = { $first }、{ $last }
list-and = { $first } 和 { $last }
list-or = { $first } 或 { $last }
reason-counting = 数一数每个孔必须跳出和跳入的棋子就会发现：无论选哪些跳法、按什么顺序，都凑不出目标局面。
reason-searched = 从这里往后的所有走法都已排除，没有一种能达成目标。
reason-no-jumps = 已无棋可跳。
reason-wrong-hole = 已无棋可跳，而最后一枚棋子停错了孔。
reason-silver-blocks = 银棋子不能被跳过，所以已无棋可跳。
reason-too-few = 目标需要 { $pegs } 枚棋子，再跳一次就不够了。
reason-stranded-peg = { $holes } 上的棋子已被永远孤立，既不能跳，也不能被跳过。
reason-stranded-pegs = { $holes } 上的棋子都已被永远孤立，既不能跳，也不能被跳过。
reason-stranded-many = 有 { $pegs } 枚棋子已被永远孤立，既不能跳，也不能被跳过。
reason-silver-range = 银棋子必须留到最后，但它每跳移动两个孔，永远落不到目标上。
reason-kinds = 棋子每跳移动两个孔，所以始终只能落在同一类孔中。
reason-kind-gone = { reason-kinds }能到达 { $holes } 的那一类棋子已经一枚不剩。
reason-kind-short = { reason-kinds }目标需要 { $needed } 枚某一类的棋子，而棋盘上只剩 { $left } 枚。
reason-colours = 把孔按斜条纹涂成三种颜色，那么无论怎么跳，各色棋子数之间的奇偶关系都不会改变。
reason-colours-pattern = { reason-colours }目标图案的奇偶关系与现有棋子不同。
reason-colours-nowhere = { reason-colours }单独一枚棋子无论在哪个孔，奇偶关系都与现有棋子不同。
reason-colours-elsewhere = { reason-colours }因此最后一枚棋子只可能落在目标以外的孔中。
reason-colours-silver = { reason-colours }因此最后一枚棋子只可能落在银棋子永远到不了的孔中。
reason-colours-unreachable = { reason-colours }因此最后一枚棋子只可能落在现有棋子全都永远到不了的孔中。

landing-diagonal = 斜跳打破了用来排除孔位的涂色规律，所以每个孔都不能排除。
landing-nowhere = 哪里都不行：这个局面无法减至一枚棋子。
landing-one = 只可能是插旗的那个孔，前提是到得了。
landing-several = 只可能是插旗的 { $holes } 个孔之一，前提是到得了。
landing-why = 原因：数一数每个字母上的棋子。每跳一次，每个数目都会由奇变偶，或由偶变奇。
landing-even = { $count } 偶
landing-odd = { $count } 奇
landing-so = 所以奇偶与众不同的那个始终与众不同，最后一枚棋子必定停在 { $letters } 上。
landing-so-none = 只剩一枚棋子时，三个数目应是一奇两偶。没有哪个孔符合。
