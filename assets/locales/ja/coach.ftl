coach-winnable = まだクリア可能
coach-lost = もうクリア不可能
coach-unwinnable = クリア不可能
coach-unsure = わかりません
coach-thinking = 考え中
coach-undecided = コーチは、クリアする手順も、クリアできないという証明も見つけていません。
coach-play-on = その間もプレイを続けられます。
coach-progress = ジャンプ{ $all }回中{ $played }回
coach-progress-free = { coach-progress }。ここではヒントを見ても星は減りません。
coach-progress-hint = { coach-progress }。「ヒント」で動かすペグがわかります。
hint-peg = 印の付いたペグを動かしましょう。もう一度押すと、行き先がわかります。
hint-jump = 矢印のとおりに跳びましょう。
hint-choosing = ジャンプを選んでいます…
costs-no-star = 星は減りません
back-to-winnable = クリア可能な最後の局面へ
see-mistake = ミスした場面を見る
fewest-elsewhere = 別の穴でなら、まだ残り1個にできます。
fewest-proven = まだ残り{ $pegs }個まで減らせます。
fewest-unproven = まだ残り{ $pegs }個まで減らせます。もっと減らせるかもしれません。

package-three = 3個組
package-six-far = 助っ人が遠い6個組
package-six-near = 助っ人が近い6個組
package-six-across = 助っ人とすき間の間の6個組
package-l = L字
package-to-go = 枠の中のペグを消せば、クリア可能なまま進めます。ジャンプはあと{ $jumps }回。

mistake-looking = ミスを探しています…
mistake-at = { $jump }回目のジャンプがミスでした。
mistake-among = ミスは、{ $first }～{ $last }回目のジャンプのどれかです。
mistake-none = このパズルは、どう進めてもクリアできません。
mistake-unknown = どこでミスをしたのか、コーチにはわかりませんでした。
mistake-marked =
    ×印のジャンプで、クリアできなくなりました。電球の印のジャンプなら、クリア可能なままでした。
    ミスの後の局面：{ $reason }

list-comma = { $first }、{ $last }
list-and = { $first }と{ $last }
list-or = { $first }または{ $last }
reason-counting = それぞれの穴に出入りしなければならないペグを数えると、どのジャンプをどんな順番で組み合わせても、ゴールにならないことがわかります。
reason-searched = ここから先のどの進め方も、ゴールに届かないことが確かめられました。
reason-no-jumps = もうジャンプできません。
reason-wrong-hole = もうジャンプできず、最後のペグは違う穴にあります。
reason-silver-blocks = 銀のペグは跳び越せないため、もうジャンプできません。
reason-too-few = ゴールにはペグが{ $pegs }個必要ですが、もう一度跳ぶと足りなくなります。
reason-stranded-peg = { $holes }のペグにはほかのペグが二度と届かず、跳ぶことも跳び越されることもできません。
reason-stranded-pegs = { $holes }のペグにはほかのペグが二度と届かず、跳ぶことも跳び越されることもできません。
reason-stranded-many = { $pegs }個のペグにはほかのペグが二度と届かず、跳ぶことも跳び越されることもできません。
reason-silver-range = 銀のペグは必ず最後まで残りますが、穴2つ分ずつ跳ぶので、決してゴールには入れません。
reason-kinds = ペグは穴2つ分ずつ跳ぶので、同じグループの穴にしか移れません。
reason-kind-gone = { reason-kinds }{ $holes }に届くグループのペグは、もう残っていません。
reason-kind-short = { reason-kinds }ゴールには、あるグループのペグが{ $needed }個必要ですが、盤には{ $left }個しかありません。
reason-colours = 穴を3色の斜めじまに塗り分けると、どう跳んでも、色どうしのペグ数の偶奇の関係は変わりません。
reason-colours-pattern = { reason-colours }目標の形と今の配置では、この関係が異なります。
reason-colours-nowhere = { reason-colours }ペグ1個をどの穴に置いても、今の配置と同じ関係にはなりません。
reason-colours-elsewhere = { reason-colours }そのため、最後のペグはゴール以外の穴にしか残せません。
reason-colours-silver = { reason-colours }そのため、最後のペグは、銀のペグが決して届かない穴にしか残せません。
reason-colours-unreachable = { reason-colours }そのため、最後のペグは、今あるどのペグも決して届かない穴にしか残せません。

landing-diagonal = 斜めに跳べると、塗り分けで穴を絞り込めません。すべての穴が候補に残ります。
landing-nowhere = どこにも残せません。この盤面は残り1個にできません。
landing-one = 残せるとすれば、旗の立った穴だけです。
landing-several = 残せるとすれば、旗の立った{ $holes }か所の穴のどれかだけです。
landing-why = 理由：文字ごとにペグを数えてみましょう。ジャンプのたびに、どの数も奇数と偶数が入れ替わります。
landing-even = { $count } 偶数
landing-odd = { $count } 奇数
landing-so = つまり、仲間外れの文字はずっと仲間外れのまま。最後のペグは、必ず{ $letters }の付いた穴に残ります。
landing-so-none = ペグが残り1個なら、数は1つが奇数、2つが偶数になるはずです。これに合う穴はありません。
