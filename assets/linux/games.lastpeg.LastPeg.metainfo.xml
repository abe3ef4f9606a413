<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.lastpeg.LastPeg</id>
  <name>Last Peg</name>
  <summary>Peg solitaire that knows whether you can still win</summary>
  <summary xml:lang="de">Das Solitär-Brettspiel, das weiß, ob du noch gewinnen kannst</summary>
  <summary xml:lang="es">El solitario de fichas que sabe si aún puedes ganar</summary>
  <summary xml:lang="fr">Le solitaire à billes qui sait si vous pouvez encore gagner</summary>
  <summary xml:lang="ja">まだクリアできるかがわかるペグソリティア</summary>
  <summary xml:lang="pt-BR">O Resta Um que sabe se você ainda pode vencer</summary>
  <summary xml:lang="ru">Солитер, который знает, можно ли ещё выиграть</summary>
  <summary xml:lang="zh-CN">知道你还能不能赢的孔明棋</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>(MIT OR Apache-2.0) AND Apache-2.0 AND OFL-1.1</project_license>
  <description>
    <p>
      Jump glass marbles over one another on a walnut board until one is left. A campaign teaches the game from the
      first jump to the classic boards, and a coach can tell you whether you can still win, and where it went wrong.
      There are also endless and daily puzzles, and an editor for making and sharing your own.
    </p>
    <p xml:lang="de">Lass Glasmurmeln auf einem Nussbaumbrett übereinander springen, bis nur eine übrig ist. Eine Kampagne bringt dir das Spiel bei, vom ersten Sprung bis zu den klassischen Brettern, und ein Coach kann dir sagen, ob du noch gewinnen kannst und wo der Fehler lag. Dazu gibt es endlos neue Rätsel, ein Rätsel des Tages und einen Editor, mit dem du eigene baust und teilst.</p>
    <p xml:lang="es">Haz saltar canicas de cristal unas sobre otras en un tablero de nogal hasta que solo quede una. Una campaña te enseña a jugar desde el primer salto hasta los tableros clásicos, y un tutor puede decirte si aún puedes ganar y dónde estuvo el error. También hay retos diarios y sin fin, y un editor para crear y compartir los tuyos.</p>
    <p xml:lang="fr">Sur un plateau en noyer, faites sauter des billes de verre les unes par-dessus les autres jusqu’à ce qu’il n’en reste qu’une. Une campagne vous apprend le jeu, du premier saut aux plateaux classiques, et un coach peut vous dire si vous pouvez encore gagner, et où était l’erreur. Vous trouverez aussi des défis sans fin, un défi du jour et un éditeur pour créer et partager les vôtres.</p>
    <p xml:lang="ja">クルミ材の盤の上でビー玉を跳び越し、最後の1個になるまで減らしましょう。キャンペーンでは、初めてのジャンプから定番の盤まで、順を追って学べます。まだクリアできるか、どこでミスをしたかは、コーチが教えてくれます。エンドレスとデイリーのパズルに加え、自分のパズルを作って共有できるエディターも収録しています。</p>
    <p xml:lang="pt-BR">Faça bolinhas de gude saltarem umas sobre as outras em um tabuleiro de nogueira até restar só uma. Uma campanha ensina o jogo, do primeiro salto aos tabuleiros clássicos, e um tutor pode dizer se você ainda pode vencer e onde foi o erro. Há também desafios diários e sem fim, além de um editor para criar e compartilhar os seus.</p>
    <p xml:lang="ru">Прыгайте стеклянными шариками друг через друга на ореховой доске, пока не останется один. Кампания научит игре — от первого прыжка до классических досок, а тренер подскажет, можно ли ещё выиграть и где была ошибка. Есть также бесконечный режим, задача дня и редактор, чтобы создавать свои задачи и делиться ими.</p>
    <p xml:lang="zh-CN">在胡桃木棋盘上让玻璃弹珠相互跳过，直到只剩一枚。闯关模式从第一跳一路教到经典棋盘，教练还能告诉你是否仍可获胜、错在哪里。另有无尽谜题和每日谜题，以及用来制作和分享自创谜题的编辑器。</p>
  </description>
  <launchable type="desktop-id">lastpeg.desktop</launchable>
  <provides>
    <binary>lastpeg</binary>
    <binary>pegtool</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-28"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
