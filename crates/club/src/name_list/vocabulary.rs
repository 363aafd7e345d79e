//! The words that head a list of names, a string for each language. All are looked for, whatever the reader's own is.

pub const FIRST_NAMES: &[&str] = &[
    "first|first name|first names|firstname|forename|forenames|given name|given names",
    "nombre de pila",
    "vorname|vornamen|rufname",
    "prénom|prénoms|prenom|prénom usuel",
    "primeiro nome|prenome",
    "ім'я|імена|ім'я учня",
];

pub const SURNAMES: &[&str] = &[
    "last|last name|last names|lastname|surname|surnames|family name",
    "apellido|apellidos|primer apellido|segundo apellido|apellido 1|apellido 2|apellido paterno|apellido materno",
    "nachname|nachnamen|familienname|zuname",
    "nom de famille|nom d'usage|nom de naissance",
    "sobrenome|sobrenomes|último nome",
    "прізвище|прізвища|прізвище учня",
];

pub const NAMES: &[&str] = &[
    "name|names|full name|surname, name|player|players|pupil|pupils|student|students|child|children|entrant|entrants|\
    participant|participants|member|members|person|people|attendee|attendees|who",
    "nombre|nombres|nombre completo|nombre y apellido|nombre y apellidos|apellidos y nombre|apellidos, nombre|\
    alumno|alumna|alumnos|alumnas|alumnado|alumno/a|estudiante|estudiantes|jugador|jugadora|jugadores|participante|participantes",
    "namen|vollständiger name|name, vorname|schüler|teilnehmerin|spielerin|vor- und nachname|schüler/in|schüler:in|schüler*in|schülerin|schülername|spieler|spieler/in|\
    teilnehmer|teilnehmer/in|teilnehmende|mitglied|mitglieder",
    "nom|noms|nom complet|nom prénom|nom et prénom|prénom nom|nom de l'élève|élève|élèves|joueur|joueurs|joueuse|membre|membres|inscrits",
    "nome|nomes|nome completo|nome do aluno|nome do(a) aluno(a)|nome do estudante|aluno|aluna|alunos|aluno(a)|estudante|estudantes|jogador|jogadora|jogadores",
    "піб|п.і.б.|піб учня|прізвище, ім'я, по батькові|ім'я та прізвище|прізвище та ім'я|прізвище, ім'я|учень|учні|учениця|гравець|гравці|учасник|учасники",
    "姓名|名字|全名|学生|学生姓名|学员|学员姓名|选手|选手姓名|玩家|参赛者|参赛选手",
];

pub const WORDS_OF_TITLES: &[&str] = &[
    "class|club|list|register|roster|year|grade|tournament|night|sign-up|attendance|names|players|pupils|students|entrants|\
    report|exported",
    "clase|lista|listado|curso|grupo|torneo|noche|nombres|alumnos|jugadores|participantes",
    "klasse|klassenliste|schülerliste|kursliste|gruppe|liste|teilnehmerliste|namensliste|turnier|verein|spieleabend|teilnehmer",
    "classe|groupe|tournoi|soirée|élèves|joueurs|inscrits",
    "turma|chamada|torneio|clube|alunos|jogadores",
    "клас|класу|група|групи|гурток|список|турнір|турніру|клуб|учні|учнів|учасники|учасників",
    "名单|名册|年级|班级|比赛|俱乐部|报名|签到",
];

/// As in "Legal surname".
pub const QUALIFIERS: &[&str] = &["legal|preferred|chosen|your", "tu"];

pub const WORDS_OF_TOTALS: &[&str] = &[
    "total|totals|count",
    "gesamt|insgesamt|summe|anzahl",
    "effectif|totaux",
    "всього|усього|разом",
    "合计|总计|共计|总数|人数",
];
