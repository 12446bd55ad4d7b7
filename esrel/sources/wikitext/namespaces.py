"""What the prefix of a link's target means."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

_FILE = """
    file image ファイル 画像 datei bild fichier archivo imagen immagine ficheiro arquivo imagem bestand
    afbeelding plik grafika fil fitxer imatge soubor tiedosto kuva fájl kép fișier dosya resim berkas gambar
    tập_tin hình файл изображение зображення картинка датотека слика αρχείο εικόνα 文件 档案 檔案 图像 圖像
    파일 그림 ملف صورة پرونده تصویر קובץ תמונה ไฟล์ चित्र
"""
_CATEGORY = """
    category カテゴリ kategorie catégorie categoría categoria categorie kategoria kategori kategória luokka
    thể_loại категория категорія категорија κατηγορία 分类 分類 분류 تصنيف رده קטגוריה หมวดหมู่ श्रेणी
"""
# The language editions of Wikipedia, closed ones included. A pattern would also take in [[CSI: Miami]].
_LANGUAGES = """
    aa ab ace ady af ak als alt am ami an ang ann anp ar arc ary arz as ast atj av avk awa ay az azb ba ban
    bar bat-smg bbc bcl bdr be be-tarask be-x-old bew bg bh bi bjn blk bm bn bo bpy br bs btm bug bxr ca
    cbk-zam cdo ce ceb ch cho chr chy ckb co cr crh cs csb cu cv cy da dag de dga din diq dsb dtp dty dv dz ee
    el eml en eo es et eu ext fa fat ff fi fiu-vro fj fo fon fr frp frr fur fy ga gag gan gcr gd gl glk gn gom
    gor got gpe gsw gu guc gur guw gv ha hak haw he hi hif ho hr hsb ht hu hy hyw hz ia iba id ie ig igl ii ik
    ilo inh io is it iu ja jam jbo jv ka kaa kab kbd kbp kcg kg kge ki kj kk kl km kn knc ko koi kr krc ks ksh
    ku kus kv kw ky la lad lb lbe lez lfn lg li lij lld lmo ln lo lrc lt ltg lv lzh mad mai map-bms mdf mg mh
    mhr mi min minnan mk ml mn mni mnw mo mos mr mrj ms mt mus mwl my myv mzn na nah nan nap nb nds nds-nl ne
    new ng nia nl nn no nov nqo nr nrm nso nup nv ny oc olo om or os pa pag pam pap pcd pcm pdc pfl pi pih pl
    pms pnb pnt ps pt pwn qu rki rm rmy rn ro roa-rup roa-tara rsk ru rue rup rw sa sah sat sc scn sco sd se
    sg sgs sh shi shn si simple sk skr sl sm smn sn so sq sr srn ss st stq su sv sw syl szl szy ta tay tcy tdd
    te tet tg th ti tig tk tl tly tn to tok tpi tr trv ts tt tum tw ty tyv udm ug uk ur uz ve vec vep vi vls
    vo vro wa war wo wuu xal xh xmf yi yo yue za zea zgh zh zh-classical zh-cn zh-min-nan zh-tw zh-yue zu
"""


@dataclass(frozen=True, slots=True)
class Namespaces:
    """A wiki's own names for files and categories. The canonical and the commonest names always work."""

    file: frozenset[str] = frozenset()
    category: frozenset[str] = frozenset()


BUILT_IN = Namespaces()


class Prefix(Enum):
    FILE = auto()
    CATEGORY = auto()
    LANGUAGE = auto()


def classify_prefix(prefix: str, namespaces: Namespaces) -> Prefix | None:
    return _prefixes(namespaces).get(_key(prefix))


@lru_cache(maxsize=16)
def _prefixes(namespaces: Namespaces) -> dict[str, Prefix]:
    names = {
        Prefix.LANGUAGE: _LANGUAGES.split(),
        Prefix.FILE: [*_FILE.split(), *namespaces.file],
        Prefix.CATEGORY: [*_CATEGORY.split(), *namespaces.category],
    }
    return {_key(name): prefix for prefix in names for name in names[prefix]}


def _key(name: str) -> str:
    return name.replace("_", " ").strip().casefold()
