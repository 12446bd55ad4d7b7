"""The demo's wiki, and small Japanese articles. All are model-written."""

from importlib.resources import files

from esrel import Article

WIKI = str(files("esrel") / "demo" / "sample-wiki.xml")

_JAPANESE = {
    "スズメ": "スズメは、小型の鳥である。人家の近くに巣を作り、米や虫を食べる。",
    "タカ": "タカは、大型の鳥である。山に巣を作り、魚や小さな動物を食べる。",
    "鳥": "鳥は、翼を持つ動物である。スズメやタカなどの鳥は卵を産み、巣で育てる。",
    "動物": "動物は、食べ物を取る生物である。鳥や魚などの動物が知られる。",
    "京都大学": "京都大学は、京都にある国立大学である。ＡＩの研究でも知られる。",
    "東京": "東京は、日本の都市である。ｺﾝﾋﾟｭｰﾀの会社や大学が多く、京都とは鉄道で結ばれる。",
}
JAPANESE = [Article(str(number), title, text) for number, (title, text) in enumerate(_JAPANESE.items())]
