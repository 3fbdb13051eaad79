"""What a column's heading says that it holds, in the languages that class lists come in."""

# ruff: noqa: RUF001
import re
from typing import NamedTuple

from classroom.rosters.cells import fold, folded, words
from classroom.rosters.roster import NAME_ROLES, Role

# Where two columns have the same role, the one whose heading comes first here wins.
_HEADINGS = {
    Role.NAME: """
        full name, student name, name of student, display name, name, names, student,
        students, pupil, pupils, learner, child, participant, members, sortable name, Schüler,
        Schülerin, Schüler:in, Schüler:innen, Schülername, Namen, vollständiger Name,
        nom complet, nom, noms, élève, élèves, étudiant, nombre completo, nombre,
        nombres, alumno, alumna, alumnos, alumno/a, estudiante, nome completo, nome,
        aluno, aluna, estudante, alunno, studente, nominativo, volledige naam, naam,
        leerling, namn, navn, nafn, elev, nimi, oppilas, uczeń, žák, név, tanuló,
        nume, öğrenci, adı soyadı, isim, ФИО, ПІБ, ученик, учень, ονοματεπώνυμο,
        μαθητής, שם מלא, שם, الاسم, اسم الطالب, 姓名,
        学生姓名, 學生姓名, 学生, 氏名, 名前, 이름, 성명,
        họ và tên, họ tên, nama, nama lengkap, nama siswa, jina, enw, ainm, नाम,
        ชื่อ-นามสกุล""",
    Role.GIVEN: """
        first name, given name, first names, given names, forename, forenames, first,
        given, fname, Christian name, Vorname, Vornamen, Rufname, prénom, prénoms,
        primer nombre, nombre de pila, primeiro nome, nome próprio, roepnaam,
        voornaam, förnamn, fornavn, etunimi, eesnimi, imię, imiona, jméno,
        křestní jméno, meno, ime, keresztnév, utónév, prenume, vardas, vārds, ad, adı,
        имя, ім'я, име, όνομα, שם פרטי, الاسم الأول, 名, 名字, tên, nama depan, ชื่อ,
        preferred first name, preferred name""",
    Role.FAMILY: """
        last name, family name, surname, last, family, lname, second name, Nachname,
        Familienname, Zuname, nom de famille, apellidos, apellido, cognoms, sobrenome,
        apelido, último nome, cognome, achternaam, familienaam, efternamn, etternavn,
        efternavn, sukunimi, perekonnanimi, nazwisko, příjmení, priezvisko, prezime,
        priimek, vezetéknév, családnév, nume de familie, pavardė, uzvārds, soyad,
        soyadı, soyisim, фамилия, прізвище, презиме, επώνυμο, επίθετο, שם משפחה,
        اسم العائلة, 姓, 姓氏, 성, họ, nama belakang, นามสกุล""",
    Role.CANVAS_ID: "Canvas ID, Canvas user ID",
    Role.SIS_ID: """
        SIS user ID, SIS ID, student ID, student number, student no, ID number,
        identifier, pupil ID, admission number, admission no, UPN, local ID,
        org defined ID, sourcedId, ID-Nummer, Matrikelnummer, Schülernummer,
        Schüler-ID, numéro d'identification, numéro étudiant, número de ID,
        número de identificação, matrícula, matricola, codice identificativo,
        leerlingnummer, studentnummer, elevnummer, numer ID, öğrenci no, 学号, 學號, 学籍番号,
        학번, user ID, ID""",
    Role.LOGIN: """
        SIS login ID, login ID, username, login, login name, user, Anmeldename,
        Benutzername, nom d'utilisateur, identifiant, nombre de usuario, usuario,
        nome de usuário, nome utente, gebruikersnaam, användarnamn, brukernavn,
        brugernavn, käyttäjätunnus, nazwa użytkownika, kullanıcı adı, логин, 用户名, ユーザ名""",
    Role.EMAIL: """
        school email, email, email address, primary email, mail, E-Mail-Adresse,
        adresse de courriel, courriel, adresse e-mail, adresse mail,
        dirección de correo, correo electrónico, correo, endereço de email,
        indirizzo email, e-mailadres, e-post, e-postadress, e-postadresse, sähköposti,
        sähköpostiosoite, adres e-mail, e-posta, адрес электронной почты,
        электронная почта, почта, 邮箱, 电子邮件, メールアドレス, メール, 이메일""",
    Role.SECTION: """
        section, sections, class, class name, group, groups, period, homeroom, form,
        tutor group, Klasse, Gruppe, Gruppen, Kurs, classe, groupe, groupes, clase,
        grupo, grupos, sección, turma, gruppo, gruppi, klas, groep, klass, luokka,
        klasa, třída, osztály, sınıf, класс, группа, τμήμα, כיתה, الصف, 班级, 班級, クラス,
        組, 반, lớp, kelas""",
    Role.KIND: "role, roles, user type, type, Rolle, Rollen, rol, ruolo, papel, rola, роль",
    Role.STATUS: """
        status, enrollment status, enrolment status, enabledUser, enabled, active,
        enrolled, aktiv, statut, estado, situación, situação, stato, статус, 状态, 在籍""",
    Role.IGNORED: """
        no, nr, stt, suffix, num, number, middle name, middle, nickname, notes, note, comment,
        comments, remarks, gender, sex, age, grade, grades, year, score, address,
        city, town, country, phone, school, house, team, subject, date, title,
        Bemerkung, Geschlecht, Ort, sexe, sexo, observaciones, отчество""",
}
# Parts of a family name, which are joined.
_FAMILY_PARTS = folded("""
    primer apellido, segundo apellido, apellido paterno, apellido materno, apellido 1, apellido 2,
    tussenvoegsel, voorvoegsel, tên đệm, tên lót""")
# A yes under one of these means that the student has gone.
_GONE = folded("""
    suspended, deleted, inactive, disabled, archived, withdrawn, dropped, left, leaving date,
    exit date, gesperrt, suspendu, suspendido, suspendida, suspenso, baja, fecha de baja""")
# In Vietnamese and Hungarian, whose names have the family name first.
FAMILY_FIRST = folded("họ, tên, họ và tên, họ tên, vezetéknév, családnév, keresztnév, utónév, név")
# Headings that are also people's names.
_ALSO_NAMES = frozenset(words("žák név jina ime nimi meno nama isim ad adı tên họ child elev"))

_PRIVATE = re.compile(
    "|".join(
        folded("""
        password, passwd, passcode, passphrase, Passwort, Kennwort, mot de passe, contraseña,
        wachtwoord, lösenord, passord, adgangskode, salasana, hasło, jelszó, пароль, 密码,
        パスワード, birth, Geburt, geboren, naissance, nacimiento, nascimento, nascita, geboorte,
        födelse, fødsel, syntymä, urodzenia, narození, doğum, рождения, 出生, 生年月日, 생년월일""")
    )
    + "|^(?:student)?(?:dob|pin|pwd?|pass|born|senha|clave|heslo|sifre|nee?le|gebdatum)$"
)
_SOMEONE_ELSE = frozenset(
    words("""parent parents guardian mother father contact emergency teacher tutor instructor
    Eltern Lehrer Lehrkraft responsable padre madre profesor""")
)
_OF_THE_STUDENT = frozenset(
    words("""student students pupil pupils learner child childs legal your the of s Schüler Schülers
    des de del do l élève l'élève alumno estudiante aluno enrollment enrolment account is
    matrícula inscription dinscription""")
)
_AND = frozenset(words("and und et y e i en och og a és ve и"))


class Heading(NamedTuple):
    role: Role
    rank: int = 0
    joins: bool = False
    private: bool = False
    gone: bool = False


_KNOWN = {
    phrase: Heading(role, rank)
    for role, phrases in _HEADINGS.items()
    for rank, phrase in enumerate(folded(phrases))
} | dict.fromkeys(_FAMILY_PARTS, Heading(Role.FAMILY, rank=1000, joins=True))
_KNOWN |= dict.fromkeys(_GONE, Heading(Role.STATUS, gone=True))


def understand(heading: str) -> Heading | None:
    """None for a heading that says nothing known."""
    if len(heading) > 60 or not (said := words(heading)):
        return None
    if known := _KNOWN.get(fold(heading)):
        return known
    if _PRIVATE.search(fold(heading)):
        return Heading(Role.IGNORED, private=True)
    if is_someone_elses(heading):
        return Heading(Role.IGNORED)
    unbracketed = re.sub(r"[(\[\uff08].*?[)\]\uff09]", "", heading)
    said = tuple(word for word in words(unbracketed) if word not in _OF_THE_STUDENT)
    if known := _KNOWN.get(fold(unbracketed)) or _KNOWN.get("".join(said)):
        return known
    if _names_both_parts([word for word in said if word not in _AND]):
        return Heading(Role.NAME)
    in_each_language = [_KNOWN.get(fold(part)) for part in heading.split("/")]
    by_name = Heading(Role.IGNORED) if fold(heading).startswith("preferred") else None
    return next(filter(None, in_each_language), by_name)


def is_someone_elses(heading: str) -> bool:
    return not _SOMEONE_ELSE.isdisjoint(words(heading))


def is_heading(cell: str) -> bool:
    """Beyond doubt: Zak is a Czech heading, and also a name."""
    could_be_name = _ALSO_NAMES.issuperset(words(cell)) and fold(cell) != "hoten"
    return understand(cell) is not None and not could_be_name


def heads_names(cell: str) -> bool:
    heading = understand(cell)
    return bool(heading and heading.role in NAME_ROLES and is_heading(cell))


def _names_both_parts(said: list[str]) -> bool:
    """As in `Last name, first name` or `Apellidos y nombre`."""
    for cut in range(1, len(said)):
        halves = [_KNOWN.get("".join(half)) for half in (said[:cut], said[cut:])]
        roles = {half.role for half in halves if half}
        if len(roles) == 2 and roles < {Role.NAME, Role.GIVEN, Role.FAMILY}:
            return True
    return False
