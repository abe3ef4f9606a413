lesson-jump-drag = ペグをドラッグして隣のペグを跳び越し、その先の空き穴に置きましょう。
lesson-jump-keys = 矢印キーでペグを選びます。{ $key }でつかみ、もう一度押すとジャンプします。
lesson-jump-pad = スティックか十字キーでペグを選びます。{ $key }でつかみ、もう一度押すとジャンプします。
lesson-again = ジャンプしたペグに点が付いたら、同じ1手のまま続けて跳べる合図です。
lesson-again-drag = { lesson-again }続けてドラッグしましょう。
lesson-again-keys = { lesson-again }{ $key }でつかみ、矢印キーで方向を決めましょう。
lesson-again-pad = { lesson-again }{ $key }でつかみ、スティックか十字キーで方向を決めましょう。
lesson-undo =
    { $by ->
       *[click] 「{ undo-jump }」をクリックすると、ジャンプを何度でも取り消せます。
        [tap] 「{ undo-jump }」をタップすると、ジャンプを何度でも取り消せます。
        [key] { $key }を押すと、ジャンプを何度でも取り消せます。
    }
lesson-save =
    { $by ->
       *[click] 「{ save-positions }」をクリックしてから、いろいろ試してみましょう。「{ revert }」をクリックすると、その配置に戻れます。
        [tap] 「{ save-positions }」をタップしてから、いろいろ試してみましょう。「{ revert }」をタップすると、その配置に戻れます。
        [key] { $key }で配置を保存してから、いろいろ試してみましょう。{ $other }を押すと、その配置に戻れます。
    }
lesson-finishes =
    { $by ->
       *[click] 最後のペグは、どこにでも残せるわけではありません。盤の下の質問をクリックすると、可能性のある穴だけに旗が立ちます。使っても星は減りません。
        [tap] 最後のペグは、どこにでも残せるわけではありません。「{ where-last-peg-button }」をタップすると、可能性のある穴だけに旗が立ちます。使っても星は減りません。
        [key] 最後のペグは、どこにでも残せるわけではありません。{ $key }を押すと、可能性のある穴だけに旗が立ちます。使っても星は減りません。
    }
lesson-hint =
    { $by ->
       *[click] 「{ hint }」をクリックすると動かすペグが、もう一度で行き先がわかります。次の章からは、使うと星が1つ減ります。
        [tap] 「{ hint }」をタップすると動かすペグが、もう一度で行き先がわかります。次の章からは、使うと星が1つ減ります。
        [key] { $key }を押すと動かすペグが、もう一度で行き先がわかります。次の章からは、使うと星が1つ減ります。
    }

help-jump-title = ジャンプ
help-jump = ペグは隣のペグを1個跳び越し、すぐ先の空き穴に入ります。跳び越されたペグは取り除かれます。残り1個になればクリア。場所の指定があるときは、真ちゅうのリングが目印です。
help-move-title = 何回跳んでも1手
help-move = 同じペグで続けて跳べば、まとめて1手です。点の付いたペグは、手数を増やさずに続けて跳べます。手数は少ないほど好成績です。
help-silver-title = 銀のペグ
help-silver = 跳び方はほかのペグと同じですが、このペグを跳び越すことはできません。だから、最後に残すのは必ずこのペグです。
help-three-title = 3個組
help-three = パッケージは、ひとかたまりのペグを消し、ほかはすべて元のまま残します。端をはさんで、片側に助っ人のペグ、反対側にすき間が必要です。
help-six-title = 6個組
help-six = 3個ずつ2列のかたまりです。助っ人とすき間の位置には別の形もあり、「パッケージ」の章で紹介します。
help-l-title = L字
help-l = 角に沿って並んだ6個です。助っ人は長い辺を跳び越し、最後に戻ってきます。
help-pointer = ペグをリングの付いた穴へドラッグするか、ペグ、穴の順にクリックします。右クリックでペグを放します。
help-touch = ペグをリングの付いた穴へドラッグするか、ペグ、穴の順にタップします。テーブルをタップするとペグを放します。
help-keyboard = 矢印キーでカーソルを動かします。ペグをつかんでいるときは、跳ぶ方向を決めます。
help-gamepad = 左スティックや十字キーでカーソルを動かします。ペグをつかんでいるときは、跳ぶ方向を決めます。

guide-stage = ステップ { $number } / { $all }
tag-helper = 助っ人
tag-gap = すき間
guide-left = このステップの手順から外れました。
guide-left-stuck = このステップの手順から外れ、ジャンプできなくなりました。
guide-left-winnable = このステップの手順とは違いますが、これでもクリアできます。続けても、戻ってもかまいません。
guide-left-lost = このステップの手順から外れました。このままではクリアできません。
guide-back = ステップの最初に戻る

chapter-first-steps = はじめの一歩
chapter-first-steps-idea = 少ないペグで、1つずつ覚えましょう。
chapter-first-steps-ending = これでルールと操作はばっちりです。次は、大きな盤が楽になる型を覚えましょう。
chapter-packages = パッケージ
chapter-packages-idea = ほかは元のまま、ペグをかたまりごと消します。
chapter-packages-ending = 3個組、6個組、L字を身につけました。「クラシック」は、これだけで解けます。
chapter-figures = 絵柄
chapter-figures-idea = 昔ながらの絵も新しい絵も、ペグ1個になるまで。
chapter-figures-ending = すべての絵が、最後の1個になりました。
chapter-silver-peg = 銀のペグ
chapter-silver-peg-idea = 跳び越せないペグが1個。残すのは、必ずそのペグです。
chapter-silver-peg-ending = 銀のペグは、最後まで生き残りました。
chapter-five-boards = 5つの盤
chapter-five-boards-idea = 空き穴は1つだけ。定番の盤に挑みます。
chapter-five-boards-ending = 5つの定番の盤を、すべてクリアしました。
chapter-triangles = 三角の世界
chapter-triangles-idea = 三角形、六角形、星形の盤で、6方向にジャンプ。
chapter-triangles-ending = 6方向のジャンプも、もうお手のものです。
chapter-far-shores = 遥かな岸辺
chapter-far-shores-idea = 斜めのジャンプ、形を残すパズル、切れ目、長いスイープ、そして旅する銀のペグ。
chapter-far-shores-ending = ここが最果ての岸辺です。「デイリー」と「エンドレス」のパズルは、まだまだ続きます。

stage-row-of-three-1 = リングの中のペグが助っ人です。列の端を跳び越して、すき間に入れましょう。
stage-row-of-three-2 = 反対側の端から跳んで、空いた端を埋め直します。
stage-row-of-three-3 = 助っ人をジャンプで戻します。3個のペグが消え、ほかは何も変わっていません。

stage-horseshoe-1 = 縦の3個組です。助っ人がいちばん下のペグを左へ跳び越し、いちばん上のペグが下へ跳び、助っ人が戻ります。
stage-horseshoe-2 = 右側でも同じようにしましょう。

stage-far-helper-1 = かたまりの左上のペグが、すき間へ跳びます。次に、助っ人がそれを左へ跳び越します。
stage-far-helper-2 = 左下のペグが、上、右と続けて跳びます。
stage-far-helper-3 = いちばん下のペグも、上、右と続けて跳び、リングに入ります。

stage-near-helper-1 = かたまりの左上のペグで、助っ人を跳び越します。空いた穴は、右上のペグで埋め直します。
stage-near-helper-2 = 下の段も同じです。左のペグが上へ跳び、右のペグがその穴を埋め直します。
stage-near-helper-3 = いちばん上のペグが下へ跳び、いちばん下のペグがそれを上へ跳び越して、リングに入ります。

stage-block-of-six-1 = かたまりの左上のペグが、下のすき間へ跳びます。空いた穴は、右から埋め直します。
stage-block-of-six-2 = 助っ人が下へ跳び、いちばん下のペグがそれを上へ跳び越します。
stage-block-of-six-3 = 右のペグが、左、上と続けて跳び、助っ人のいた場所に入ります。

stage-the-l-1 = 助っ人が、長い辺を右へ跳び越します。
stage-the-l-2 = 角のペグが下へ跳び、先端のペグがそれを上へ跳び越します。
stage-the-l-3 = 短い辺のペグが、角を曲がって続けて跳びます。それから、助っ人をジャンプで戻します。

stage-pinwheel-1 = 中央の助っ人が、この3個組の端を上へ跳び越します。端を埋め直して、助っ人を戻しましょう。
stage-pinwheel-2 = 今度は、助っ人が右へ跳びます。
stage-pinwheel-3 = 次は下へ。
stage-pinwheel-4 = 最後は左へ。

stage-two-arms-1 = 助っ人が遠い6個組です。上の段の外側のペグがすき間へ跳び、助っ人がそれを跳び越します。次に、下の段の2個が外側から順に、角を曲がって続けて跳びます。
stage-two-arms-2 = 同じ6個組を、左右逆にした形です。

stage-right-order-1 = 先にこの3個組を消しましょう。下端の左にあるペグを、助っ人に使えるうちに。
stage-right-order-2 = 今の助っ人は、L字の先端です。このL字は、リングの中のペグが下へ跳んで始めます。

stage-half-a-three-1 = この3個組は、出だしだけにします。助っ人で、右端を下へ跳び越しましょう。
stage-half-a-three-2 = これで右の腕のすき間ができました。助っ人が遠い6個組です。その右下のペグから始めて、消しましょう。
stage-half-a-three-3 = 3個組を仕上げます。右端を埋め直し、その助っ人を上へジャンプで戻しましょう。

stage-last-arm-1 = 中央のすぐ上のペグを助っ人にしたL字です。助っ人が辺を越え、角が下へ、先端が上へ、短い辺が角を曲がり、助っ人が戻ります。
stage-last-arm-2 = 残りは2個。中央へジャンプしましょう。

stage-buckle-1 = 助っ人が、長い辺を上へ跳び越します。次に、角がその辺に沿って跳び、先端が逆向きに跳び、短い辺が角を曲がって続けて跳び、助っ人が戻ります。
stage-buckle-2 = 同じL字を、逆さまにした形です。

stage-central-game-in-stages-1 = 左から中央への最初のジャンプで、この3個組はもう始まっています。下端を上から埋め直し、助っ人をジャンプで戻しましょう。
stage-central-game-in-stages-2 = 左の腕は、助っ人が遠い6個組です。まず、その左上のペグがすき間へ跳びます。
stage-central-game-in-stages-3 = 下の腕は、助っ人が近い6個組です。まず、その左上のペグが助っ人を上へ跳び越します。
stage-central-game-in-stages-4 = この3個組は、出だしだけにします。助っ人で、右端を下へ跳び越しましょう。
stage-central-game-in-stages-5 = これで右の腕のすき間ができました。助っ人が遠い6個組です。その右下のペグから始めて、消しましょう。
stage-central-game-in-stages-6 = 3個組を仕上げます。右端を埋め直し、その助っ人を上へジャンプで戻しましょう。
stage-central-game-in-stages-7 = 中央のすぐ上のペグを助っ人にしたL字です。助っ人が辺を越え、角が下へ、先端が上へ、短い辺が角を曲がり、助っ人が戻ります。
stage-central-game-in-stages-8 = 残りは2個。中央へジャンプしましょう。
