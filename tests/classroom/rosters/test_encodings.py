import pytest

from classroom.rosters import read_roster
from tests.classroom.rosters.lists import names

CLASSES = [
    ("cp1252 mac_roman cp850", "Hélène Lefèvre, François Noël"),
    ("cp1252 mac_roman cp850", "Søren Kjær, Åsa Lindström"),
    ("cp1252 mac_roman cp850", "João Gonçalves, Inês Simões"),
    ("cp1252 mac_roman cp850", "Jürgen Weiß, Sam Lee"),
    ("cp1252 mac_roman", "Niccolò Cantù, Sam Lee"),
    ("cp1252 mac_roman", "Renée Ash, Sam Lee"),
    ("cp1252 mac_roman", "Bo Møller, Ida Strøm"),
    ("mac_roman", "Bo Hellström, Sam Lee"),
    ("mac_roman", "Ana Cañas, Sam Lee"),
    ("cp1252", "Þóra Guðmundsdóttir, Sigurður Jónsson"),
    ("cp1250 iso8859_2", "Łukasz Wiśniewski, Małgorzata Dąbrowska"),
    ("cp1250", "Jiří Dvořák, Tomáš Černý"),
    ("cp1250", "Ivan Petrović, Ana Kovač"),
    ("cp1250", "Gergő Szűcs, Lőrinc Tóth"),
    ("cp1254", "Ayşe Y\u0131lmaz, Çağla Öztürk"),
    ("cp1257", "Jānis Bērziņš, Eglė Žukauskaitė"),
    ("cp1251 cp866", "Фёдор Щукин, Юлия Белова"),
    ("cp1253", "Γιώργος Παπαδόπουλος, Ελένη Νικολάου"),
    ("cp1255", "נועה כהן, דוד לוי"),
    ("cp1256", "محمد العلي, فاطمة حسن"),
    ("cp874", "สมชาย ใจดี, มาลี ศรีสุข"),
    ("cp932", "山田 太郎, 佐藤 さくら"),
    ("gbk", "王伟, 李娜, 张敏"),
    ("cp950", "陳怡君, 林志明, 黃雅婷"),
    ("cp949", "김민준, 이서연, 박지호"),
]


@pytest.mark.parametrize(
    ("encoding", "people"),
    [(each, people) for encodings, people in CLASSES for each in encodings.split()],
)
def test_a_few_names_are_enough_to_tell_the_code_page(encoding, people):
    assert names(people.replace(", ", "\r\n").encode(encoding)) == people.split(", ")


def test_a_guessed_encoding_is_noted_and_can_be_corrected():
    data = "Michčle Ash".encode("cp1250")
    assert "cp1252" in str(read_roster(data).notes[0])
    assert names(data, encoding="cp1250") == ["Michčle Ash"]


def test_lines_from_two_programs_are_each_read_as_written():
    data = "Zoë Müller\n".encode() + "José Núñez\n".encode("cp1252")
    assert names(data) == ["Zoë Müller", "José Núñez"]
