//! Russian. Sentences about a player are in the present tense, which has no gender,
//! and keep the name in the nominative.

use carrot_bots::{Reason, Weather};
use carrot_game::link::LinkError;
use carrot_game::{Act, Clue, Colour, Destination, Ending, Obstacle, Praise, Spot};
use carrot_rules::{
    Cause, IllegalTurn, Level, Place, Player, RecordError, Roll, SetupError, SurpriseError,
};
use carrot_trail::{
    Deed, Gift, Growth, Idea, KeyFault, MAX_IMPORTED_BYTES, MAX_PROGRESS_BYTES, Medal,
    ProgressError, Season, Thing,
};

use super::{Call, Label, Numbers, Phrase, Topic, list, mib, whereabouts};
use crate::lesson::Lesson;

const NAME: &str = include_str!("../../static/name/ru.txt").trim_ascii();

pub fn label(label: Label) -> &'static str {
    match label {
        Label::Title => NAME,
        Label::LanguageName => "Русский",
        Label::Player(None) => "Никто",
        Label::Player(Some(Player::Human)) => "Друг",
        Label::Player(Some(Player::Computer(Level::Easy))) => "Утёнок",
        Label::Player(Some(Player::Computer(Level::Clever))) => "Ёжик",
        Label::Player(Some(Player::Computer(Level::Wise))) => "Сова",
        Label::Player(Some(other)) => other.word(),
        Label::Colour(Colour::Red) => "Красный",
        Label::Colour(Colour::Blue) => "Синий",
        Label::Colour(Colour::Yellow) => "Жёлтый",
        Label::Colour(Colour::Purple) => "Сиреневый",
        Label::Lesson(Lesson::Race) => "Скачи в долину! Кто соберёт больше морковок?",
        Label::Lesson(Lesson::Pick) => "Какой зайчонок поскачет? Нажми на него!",
        Label::Lesson(Lesson::Hide) => "Прячься в норку или скачи дальше — там морковок больше!",
        Label::Lesson(Lesson::Valley) => "В долине каждому зайчонку — пять морковок!",
        Label::Lesson(Lesson::FullCell) => "На камешке уже четверо. Места нет — прыг назад!",
        Label::Lesson(Lesson::FoxFace) => "Выпала лиса! Ты прыгаешь один раз, а потом идёт она.",
        Label::Lesson(Lesson::Caught) => "Лиса догнала зайчонка? Он отдохнёт и придёт на праздник.",
        Label::Lesson(Lesson::Warren) => "Лиса идёт к домику. Выбегай скорее!",
        Label::Lesson(Lesson::SecondLap) => {
            "Смотри, лиса надела кроссовки! Теперь она делает по два шага."
        }
        Label::Lesson(Lesson::NoBunnies) => "Больше некем ходить? Бросай кубик за лису!",
        Label::Lesson(Lesson::Team) => "Корзинка у нас общая. Наполним её — и победят все!",
        Label::Lesson(Lesson::EmptyBurrow) => {
            "Морковок в этой норке уже нет, зато лиса не достанет."
        }
        Label::Lesson(Lesson::SleepyFox) => "Тише! На сонную лису прыгать нельзя. Прыг назад!",
        Label::Reason(Reason::Valley) => "Этот зайчонок доскачет до долины!",
        Label::Reason(Reason::Carrots) => "В этой норке есть чем похрустеть!",
        Label::Reason(Reason::Treat) => "На этом камешке лежит морковка!",
        Label::Reason(Reason::Mushroom) => "Грибок подбросит этого зайчонка вперёд!",
        Label::Reason(Reason::Shelter) => "В норке лиса зайчонка не достанет.",
        Label::Reason(Reason::LeaveWarren) => "Выбегай из домика, пока не пришла лиса.",
        Label::Reason(Reason::RicherAhead) => "Скачи мимо норки: дальше морковок больше.",
        Label::Reason(Reason::Escape) => "Лиса догоняет этого зайчонка. Беги!",
        Label::Reason(Reason::CatchUp) => "Этот зайчонок отстал. Помоги ему догнать своих.",
        Label::Reason(Reason::Onward) => "Так зайчонок будет ближе к долине.",
        Label::Reason(Reason::Stuck) => "Сейчас хорошего хода нет. Ничего, так бывает!",
        Label::Reason(_) => self::label(Label::Hint),
        Label::Weather(Weather::Sun) => "Пока безопасно.",
        Label::Weather(Weather::Cloud) => "Немного опасно.",
        Label::Weather(Weather::Fox) => "Очень опасно.",
        Label::Story(Act::Dream) => "Зайчата мечтают попасть в Морковную долину.",
        Label::Story(Act::Pick) => "Какой зайчонок твой? Нажми на него!",
        Label::Story(Act::Roll) => "Нажми на кубик, чтобы его бросить!",
        Label::Story(Act::Far) => "Лиса далеко. В норку за одной морковкой или дальше, за пятью?",
        Label::Story(Act::Valley) => "В норке одна морковка, а в долине целых пять!",
        Label::Story(Act::Chase) => "А теперь лиса совсем близко! Бросай кубик.",
        Label::Story(Act::Near) => "В норку за тремя морковками или дальше, за пятью?",
        Label::Story(Act::Tag) => "Кого лиса догнала, тот просто отдыхает. А в норке не догонит!",
        Label::Story(Act::Harvest) => "Вот твои морковки! А теперь давай играть.",
        Label::Praise(Praise::Valley(1)) => "Твой зайчонок доскакал до долины!",
        Label::Praise(Praise::Valley(2)) => "Два зайчонка в долине!",
        Label::Praise(Praise::Valley(_)) => "Как много зайчат в долине!",
        Label::Praise(Praise::AllSafe) => "Все зайчата спрятались!",
        Label::Praise(Praise::Hid) => "Здорово прячешься!",
        Label::Praise(Praise::Snug) => "В норке тепло и уютно!",
        Label::Praise(Praise::Brave) => "Вот это смелость!",

        Label::Play => "Играть",
        Label::Again => "Ещё раз",
        Label::Gentle => "Сонная лиса",
        Label::Classic => "Хитрая лиса",
        Label::Together => "Вместе",
        Label::NewGame => "Новая игра",
        Label::NewGameQuestion => "Начать новую игру вместо этой?",
        Label::WhoPlays => "Кто играет?",
        Label::YourBunny => "Твой зайчонок",
        Label::WhichGame => "Как будем играть?",
        Label::Done => "Готово",
        Label::Home => "Домой",
        Label::Skip => "Пропустить сказку",
        Label::Menu => "Пауза",
        Label::Resume => "Играть дальше",
        Label::Leave => "Выйти",
        Label::Paused => "Пауза",
        Label::HowToPlay => "Как играть",
        Label::Listen => "Послушать",
        Label::Fullscreen => "Во весь экран",
        Label::Undo => "Вернуть ход",
        Label::Hint => "Подсказка",
        Label::Describe => "Кто где стоит?",
        Label::Close => "Закрыть",
        Label::Back => "Назад",
        Label::Next => "Дальше",
        Label::OnTheirWay => "Картинки уже в пути",
        Label::OfflineReady => "Можно играть без интернета.",
        Label::Board => "Игровое поле",

        Label::Roll => "Брось кубик",
        Label::WhichFace => "Что выпало на кубике?",
        Label::PickBunny => "Выбери своего зайчонка!",
        Label::PickEnd => "Куда поскачем? Выбирай!",
        Label::Warning => "Там его осалит лиса! Точно туда?",
        Label::GoAnyway => "Всё равно пойти туда",
        Label::OnlyWay => "Ой, другого пути нет. Сейчас лиса его осалит.",
        Label::Hop => "Прыг! Нажми, куда скакать дальше.",
        Label::FoxStays => "Лиса стоит на месте.",
        Label::AndMore => "И ещё!",
        Label::Undone => "Давай попробуем ещё раз.",

        Label::Adults => "Для взрослых",
        Label::Topic(Topic::About) => "Для взрослых",
        Label::Topic(Topic::Players) => "Игроки и правила",
        Label::Topic(Topic::Children) => "Дети",
        Label::Topic(Topic::Bedtime) => "Пора спать",
        Label::Topic(Topic::Access) => "Звук и доступность",
        Label::Topic(Topic::Sharing) => "Перенос и печать",
        Label::Topic(Topic::Teachers) => "Педагогам",
        Label::Little => "Малыш",
        Label::GoodNight => "Зайчата ложатся спать. Спокойной ночи!",
        Label::WhatItIs => {
            "Это настольная игра для двух–четырёх игроков от пяти лет. Бросайте кубик и ведите зайчат в долину, где каждого ждут пять морковок, или прячьте их в норки от лисы. Побеждает тот, у кого больше морковок."
        }
        Label::WaitsForNextGame => "Это изменение вступит в силу со следующей игры.",
        Label::ThisGame => "В этой игре",
        Label::NextGame => "В следующей игре",
        Label::BedtimeNote => {
            "Начатая игра или загадка не прерывается. Когда она закончится, зайчата лягут спать до завтра или пока вы снова не откроете эту страницу."
        }
        Label::LastOne => "Эта игра — последняя",
        Label::BedNow => "Уложить зайчат спать",
        Label::DailyMinutes => "Минут игры в день",
        Label::NoLimit => "Без ограничения",
        Label::ChildrenNote => {
            "У каждого ребёнка своя картинка, свой зайчонок, тропинка и сад. По этой картинке он и садится за стол."
        }
        Label::WhoseFile => "Чьи успехи в этом файле?",
        Label::AddTo => "Кому добавить",
        Label::NewChild => "Новому ребёнку",
        Label::LeaveOut => "Никому",
        Label::ClassLesson => "Занятие на двадцать минут",
        Label::ClassLessonText => {
            "Для группы детей пяти–семи лет и одного большого экрана. В классе занятие не проверялось.\n\
            Заранее включите «Открыть всю тропинку» и «Считаем сами». Распечатайте главу 2 для каждой пары, а лист с ответами оставьте себе. Каждой паре нужна фишка.\n\
            Минуты 0–3. Покажите сказку, и пусть нажимает ребёнок. Спросите: «Куда хотят попасть зайчата? Зачем им прятаться?»\n\
            Минуты 3–8. Решите загадки 2 и 3 из главы 1, считая прыжки вслух. Перед ходом просите: «Покажите камешек, на который он прыгнет».\n\
            Минуты 8–11. Откройте первую загадку главы 2 и дайте детям побежать в долину. Спросите: «Далеко ли до долины? Сколько у нас точек?»\n\
            Минуты 11–17. В парах, на бумаге, решите загадки 2–4. Один ходит, другой закрывает сыгранные кубики. Спросите: «Можно собрать больше морковок?»\n\
            Минуты 17–20. Одна пара показывает решение на экране. Спросите: «Как вы узнали это заранее?»\n\
            Если ребёнок считает камешек, на котором стоит зайчонок, скажите: «Раз — это первый прыжок». Если он думает только об одном кубике, пусть сначала пройдёт весь путь пальцем."
        }
        Label::Enter => "Войти",
        Label::WrongAnswer => "Неверно. Вот другой вопрос.",
        Label::Language => "Язык",
        Label::Speed => "Скорость",
        Label::Slow => "Медленно",
        Label::Normal => "Средне",
        Label::Fast => "Быстро",
        Label::ReducedMotion => "Меньше анимации",
        Label::Sound => "Звук",
        Label::Effects => "Эффекты",
        Label::Music => "Музыка",
        Label::Speech => "Рассказчик",
        Label::Captions => "Субтитры",
        Label::Guides => "Указатели",
        Label::Lessons => "Обучение",
        Label::UndoSwitch => "Возврат хода",
        Label::Scan => "Одна кнопка",
        Label::Classroom => "Игра в группе",
        Label::RealDie => "Настоящий кубик",
        Label::SpeechNote => "Рассказывает сказку, считает прыжки и подсказывает.",
        Label::Voice => "Голос",
        Label::VoiceAuto => "На выбор игры",
        Label::VoiceRecorded => "Из игры",
        Label::VoiceOfDevice => "С устройства",
        Label::VoiceNote => {
            "Нажмите, чтобы послушать. Оба голоса синтезированы. На Android голос устройства может работать через интернет."
        }
        Label::VoiceSample => "Привет! Давай поиграем вместе.",
        Label::GuidesNote => {
            "Зайчата машут, а точки и лапка показывают, куда нажать. Норка светится, только когда в ней стоит прятаться."
        }
        Label::LessonsNote => "Игра объясняет каждое правило, когда оно встречается впервые.",
        Label::UndoNote => "На кубике выпадет то же самое.",
        Label::ScanNote => {
            "Кнопки выделяются по очереди. Чтобы выбрать нужную, нажмите пробел или Enter."
        }
        Label::ClassroomNote => "Все кнопки внизу экрана, каждый прыжок — по нажатию.",
        Label::RealDieNote => "Бросайте свой кубик и отмечайте, что выпало. 1 и 6 — это лиса.",
        Label::ForgetLessons => "Повторить обучение",
        Label::CountByHand => "Считаем сами",
        Label::CountByHandNote => {
            "Ребёнок сам ведёт зайчонка: нажимает на каждый камешек или ведёт пальцем."
        }
        Label::WatchStory => "Показать сказку ещё раз",
        Label::WhoStarts => "Кто начинает",
        Label::Chance => "По жребию",
        Label::Seats => "Игроки",
        Label::Name => "Имя",
        Label::ColourChoice => "Цвет",
        Label::Bunnies => "Зайчата",
        Label::Help => "Помощь",
        Label::SeatsNote => {
            "Кто играет и кто из них малыш, выбирают на коврике первого экрана. Имена, цвета и помощь меняются сразу, а число зайчат и первый ход — со следующей игры. Помощь — это подсказки и значок у опасного хода."
        }
        Label::HouseRules => "Свои правила",
        Label::NextGameNote => "Они действуют со следующей игры.",
        Label::FirstTakes => "Морковки в норке достаются первому зайчонку.",
        Label::EachTakes => "Морковок в норках хватает на всех.",
        Label::HungryFox => "Хитрая лиса: на втором круге бежит быстрее.",
        Label::SleepyFox => "Сонная лиса: не спешит, и на неё нельзя наскочить.",
        Label::Race => "Наперегонки: кто соберёт больше морковок.",
        Label::Team => "Вместе: наполните общую корзину, и победят все.",
        Label::AllBunnies => "Все зайчата: полная игра.",
        Label::FewBunnies => "Меньше зайчат: короткая игра.",
        Label::CarryNote => {
            "Файл или ссылка перенесут игру на другое устройство. Имён в ссылке нет."
        }
        Label::Export => "Сохранить в файл",
        Label::Import => "Открыть файл",
        Label::Link => "Ссылка на эту игру",
        Label::CopyLink => "Скопировать ссылку",
        Label::Copied => "Скопировано.",
        Label::NotCopied => "Ссылка выделена ниже, скопируйте её оттуда.",
        Label::Replay => "Посмотреть прошлую игру",
        Label::ReplayTurn => "Ход",
        Label::ReplaceQuestion => "Открыть эту игру вместо начатой?",
        Label::Replace => "Открыть",
        Label::Keep => "Оставить мою",
        Label::Print => "Распечатать игру",
        Label::Install => "Установить на устройство",
        Label::OfflineStoring => {
            "Без интернета играть пока нельзя: игра ещё сохраняется на устройство."
        }
        Label::OfflineImpossible => "Здесь игру нельзя сохранить, чтобы играть без интернета.",
        Label::InstallByHand => "Чтобы установить, нажмите «Поделиться», затем «На экран Домой».",
        Label::About => "Об игре",
        Label::Teaches => {
            "Дети считают прыжки, ждут своей очереди и решают, взять поменьше, но наверняка, или рискнуть ради большой награды. Кубик честный, и компьютер не знает, что на нём выпадет."
        }
        Label::Privacy => {
            "Игра не собирает никаких данных. В ней нет рекламы, регистрации и слежки, она не обращается к другим сайтам. Партии, имена и настройки остаются на этом устройстве. Если неделю пользоваться Safari и не открывать игру, браузер их сотрёт. Чтобы этого не случилось, добавьте игру на экран «Домой»."
        }
        Label::PortalPrivacy => {
            "Сама игра ничего не собирает, в ней нет рекламы, авторизации и покупок. Она открыта на Яндекс Играх: их страница и скрипт могут собирать данные и показывать рекламу по правилам Яндекса. Игра сообщает этому скрипту, что она загрузилась и что партия началась или закончилась. Партии, имена и успехи хранятся в этом браузере, в том числе в хранилище площадки, и игра не отправляет их на сервер."
        }
        Label::StorageBlocked => {
            "Браузер не разрешает сохранять игру. Играть можно, но если закрыть страницу, партия пропадёт."
        }
        Label::StorageFull => {
            "В хранилище браузера нет места. Последняя партия, успехи или настройки пока не сохранены. Освободите место, не закрывая страницу, и они сохранятся."
        }
        Label::SetAside => "Сохранённая игра не открылась. Мы её отложили, она не пропадёт.",
        Label::ExportSetAside => "Сохранить её в файл",
        Label::UnknownSetAside => {
            "Сохранённая игра или успехи не открылись. Мы их отложили, они не пропадут."
        }
        Label::RemoveQuestion => {
            "Удалить насовсем? Вернуть эти данные можно будет только из сохранённого файла."
        }
        Label::KeepSetAside => "Оставить",
        Label::RemoveSetAside => "Удалить",
        Label::CannotOpen => "Эту игру не получается открыть.",
        Label::CannotOpenFile => "Этот файл не получается открыть.",
        Label::PuzzleFile => {
            "В этом файле загадка. Здесь можно открыть сохранённую игру или успехи. Играть в загадки можно на тропинке, а эту решит команда «carrot-lab solve»."
        }

        Label::Chapter(Idea::Valley) => "Считаем до долины",
        Label::Chapter(Idea::Hide) => "Прячемся по дороге",
        Label::Chapter(Idea::WhichBunny) => "Кому какой кубик?",
        Label::Chapter(Idea::HopOver) => "Прыжок через лису",
        Label::Chapter(Idea::FoxFace) => "Лиса на кубике",
        Label::Chapter(Idea::OneMeal) => "Одна норка — один обед",
        Label::Chapter(Idea::Warren) => "Скорее из домика",
        Label::Chapter(Idea::FullCells) => "На камешке тесно",
        Label::Chapter(Idea::FastFox) => "Быстрая лиса",
        Label::Chapter(Idea::Riddles) => "Загадки Совы",
        Label::Idea(Idea::Valley) => "Посчитай точки. Доскачешь до долины?",
        Label::Idea(Idea::Hide) => "До долины далеко? Найди хорошую норку!",
        Label::Idea(Idea::WhichBunny) => "Какому зайчонку какой кубик?",
        Label::Idea(Idea::HopOver) => "Перепрыгни через лису. Не наступи на неё!",
        Label::Idea(Idea::FoxFace) => "Видишь лису на кубике? Она пойдёт после тебя!",
        Label::Idea(Idea::OneMeal) => "Морковки в норке достаются только первому.",
        Label::Idea(Idea::Warren) => "Лиса уже у домика. Успей выбежать!",
        Label::Idea(Idea::FullCells) => "Если на камешке тесно, прыгнешь назад.",
        Label::Idea(Idea::FastFox) => "Лиса в кроссовках. Она делает по два шага!",
        Label::Idea(Idea::Riddles) => "Это загадка от Совы. Не спеши!",
        Label::Skill(Idea::Valley) => "Считать от камешка к камешку и складывать точки на кубиках.",
        Label::Skill(Idea::Hide) => {
            "Замечать, что до большого приза не добраться, и брать лучший из доступных."
        }
        Label::Skill(Idea::WhichBunny) => {
            "Распределять кубики: большое число нужнее тому, кому дальше скакать."
        }
        Label::Skill(Idea::HopOver) => {
            "Сначала считать, на какой камешек попадёшь, а потом ходить."
        }
        Label::Skill(Idea::FoxFace) => "Думать о том, что сделает другой.",
        Label::Skill(Idea::OneMeal) => "Помнить, что от одного хода зависит следующий.",
        Label::Skill(Idea::Warren) => "Делать сначала срочное, а потом заманчивое.",
        Label::Skill(Idea::FullCells) => {
            "Считать вперёд и назад и использовать препятствия с выгодой для себя."
        }
        Label::Skill(Idea::FastFox) => "Считать двойками и следить сразу за зайчонком и лисой.",
        Label::Skill(Idea::Riddles) => {
            "Продумывать всю цепочку ходов и отказываться от приза ради большего."
        }
        Label::Chapter(Idea::Treats) => "Морковки на камешках",
        Label::Chapter(Idea::Mushrooms) => "Грибки-пружинки",
        Label::Chapter(Idea::Slides) => "Ледяные горки",
        Label::Chapter(Idea::Everything) => "Всё сразу",
        Label::Idea(Idea::Treats) => "Остановись на морковке. Не перепрыгни её!",
        Label::Idea(Idea::Mushrooms) => "Прыгни на грибок, и он подбросит тебя далеко!",
        Label::Idea(Idea::Slides) => "По льду катишься назад. Посмотри, куда!",
        Label::Idea(Idea::Everything) => "Морковки, грибки и лёд! Сначала посмотри, потом скачи.",
        Label::Skill(Idea::Treats) => "Точно подбирать число к расстоянию.",
        Label::Skill(Idea::Mushrooms) => "Замечать, что короткий ход может увести дальше длинного.",
        Label::Skill(Idea::Slides) => "Прослеживать ход до конца, даже если он ведёт назад.",
        Label::Skill(Idea::Everything) => "Выбирать, что из многого важно именно сейчас.",
        Label::Clue(Clue::SlideHelps) => "На этот раз лёд поможет. Катись назад!",
        Label::Clue(Clue::AvoidsFox) => "Так никто не попадётся лисе.",
        Label::Clue(Clue::AvoidsSlide) => "Так никто не поскользнётся на льду.",
        Label::Clue(Clue::TreatNext) => "Оттуда этот зайчонок допрыгнет до морковки.",
        Label::Clue(Clue::MushroomNext) => "Оттуда этот зайчонок допрыгнет до грибка.",
        Label::Clue(Clue::ValleyLater) => "С этим кубиком зайчонок потом доберётся до долины.",
        Label::Clue(Clue::BurrowLater) => "С этим кубиком зайчонок потом доберётся до норки.",
        Label::Clue(Clue::GoBack) => "К золотой морковке ведёт другой путь. Давай вернёмся!",
        Label::Trouble(Idea::Valley) => "Курочка потеряла цыплят. Найдёшь их?",
        Label::Trouble(Idea::Hide) => "Улитка проголодалась. Найдёшь ей листики?",
        Label::Trouble(Idea::WhichBunny) => "У птички яйца выкатились из гнезда!",
        Label::Trouble(Idea::Treats) => "Мышка рассыпала клубнику!",
        Label::Trouble(Idea::HopOver) => "Лягушке не на чем сидеть. Найди ей кувшинки!",
        Label::Trouble(Idea::Mushrooms) => "Пчёлке нужны цветы для мёда.",
        Label::Trouble(Idea::FoxFace) => "Волны унесли у рыбки ракушки!",
        Label::Trouble(Idea::OneMeal) => "Белочке нужны жёлуди на зиму.",
        Label::Trouble(Idea::Warren) => "У крота в домике темно. Найдёшь ему фонарики?",
        Label::Trouble(Idea::FullCells) => "Гусеница растеряла все сапожки!",
        Label::Trouble(Idea::Slides) => "Черепаха замёрзла. Ей нужны лоскутки для одеяла.",
        Label::Trouble(Idea::FastFox) => "У котёнка укатились клубочки!",
        Label::Trouble(Idea::Riddles) => "У Совы звёзды попадали с неба!",
        Label::Trouble(Idea::Everything) => "Утёнок ищет братьев и сестричек.",
        Label::Thanks(true) => "Всё нашлось! Новый друг теперь будет жить в твоём саду.",
        Label::Thanks(false) => "Всё нашлось! Спасибо тебе!",
        Label::Party => "Теперь у всех всё хорошо! Вот праздник для всех, и для лисы тоже!",
        Label::SidePath => "На тропинке Совы загадки длиннее. Попробуй, если хочешь!",
        Label::PlayWithIt => "Сыграть на таком поле",
        Label::BackToSkipped => "Вернуться к пропущенной загадке",
        Label::Clue(Clue::Plain(reason)) => self::label(Label::Reason(reason)),
        Label::Ending(Ending::Caught) => "Осалила! Попробуем по-другому.",
        Label::Ending(Ending::OutOfDice) => "Кубики кончились! Попробуем по-другому.",
        Label::Ending(Ending::Safe) => "Все спаслись! А сможешь собрать ещё больше морковок?",
        Label::Ending(Ending::Golden) => "Золотая морковка! Молодец!",
        Label::Medal(None) => "ещё не решена",
        Label::Medal(Some(Medal::Skipped)) => "пропущена",
        Label::Medal(Some(Medal::Safe)) => "решена",
        Label::Medal(Some(Medal::Golden)) => "золотая морковка",
        Label::Season(None) => "Лужайка",
        Label::Season(Some(Season::Spring)) => "Весна",
        Label::Season(Some(Season::Summer)) => "Лето",
        Label::Season(Some(Season::Autumn)) => "Осень",
        Label::Season(Some(Season::Winter)) => "Зима",
        Label::Invitation(Level::Easy) => "Утёнок хочет с тобой поиграть!",
        Label::Invitation(Level::Clever) => "Ёжик хочет с тобой поиграть!",
        Label::Invitation(_) => "Сова хочет с тобой поиграть!",
        Label::Thing(Thing::Gift(Gift::Tulips)) => "Тюльпаны",
        Label::Thing(Thing::Gift(Gift::Snail)) => "Улитка",
        Label::Thing(Thing::Gift(Gift::StrawHat)) => "Соломенная шляпа",
        Label::Thing(Thing::Gift(Gift::Sunflower)) => "Подсолнух",
        Label::Thing(Thing::Gift(Gift::Bee)) => "Пчёлка",
        Label::Thing(Thing::Gift(Gift::Pond)) => "Пруд",
        Label::Thing(Thing::Gift(Gift::Frog)) => "Лягушка",
        Label::Thing(Thing::Gift(Gift::Glasses)) => "Звёздные очки",
        Label::Thing(Thing::Gift(Gift::Strawberries)) => "Клубника",
        Label::Thing(Thing::Gift(Gift::Mouse)) => "Мышка",
        Label::Thing(Thing::Gift(Gift::AppleTree)) => "Яблоня",
        Label::Thing(Thing::Gift(Gift::Robin)) => "Птичка",
        Label::Thing(Thing::Gift(Gift::Cape)) => "Плащ",
        Label::Thing(Thing::Gift(Gift::Toadstools)) => "Грибы",
        Label::Thing(Thing::Gift(Gift::Mole)) => "Крот",
        Label::Thing(Thing::Gift(Gift::Swing)) => "Качели",
        Label::Thing(Thing::Gift(Gift::Wreath)) => "Венок",
        Label::Thing(Thing::Gift(Gift::Caterpillar)) => "Гусеница",
        Label::Thing(Thing::Gift(Gift::Pumpkin)) => "Тыква",
        Label::Thing(Thing::Gift(Gift::Fish)) => "Рыбка",
        Label::Thing(Thing::Gift(Gift::PirateHat)) => "Шляпа пирата",
        Label::Thing(Thing::Gift(Gift::Birdhouse)) => "Скворечник",
        Label::Thing(Thing::Gift(Gift::Squirrel)) => "Белка",
        Label::Thing(Thing::Gift(Gift::Bluebells)) => "Колокольчики",
        Label::Thing(Thing::Gift(Gift::Wings)) => "Крылья",
        Label::Thing(Thing::Gift(Gift::Hen)) => "Курочка",
        Label::Thing(Thing::Gift(Gift::Windmill)) => "Мельница",
        Label::Thing(Thing::Gift(Gift::Tortoise)) => "Черепаха",
        Label::Thing(Thing::Gift(Gift::WizardHat)) => "Колпак волшебника",
        Label::Thing(Thing::Gift(Gift::Lanterns)) => "Фонарики",
        Label::Thing(Thing::Gift(Gift::Kitten)) => "Котёнок",
        Label::Thing(Thing::Gift(Gift::SpaceHelmet)) => "Шлем космонавта",
        Label::Thing(Thing::Gift(Gift::GiantCarrot)) => "Огромная морковка",
        Label::Thing(Thing::Gift(Gift::Rainbow)) => "Радуга",
        Label::NewGift(Gift::Tulips) => "Смотри, выросли тюльпаны!",
        Label::NewGift(Gift::Snail) => "К тебе приползла улитка!",
        Label::NewGift(Gift::StrawHat) => "Соломенная шляпа! Примерь её!",
        Label::NewGift(Gift::Sunflower) => "Какой высокий подсолнух!",
        Label::NewGift(Gift::Bee) => "К тебе прилетела пчёлка!",
        Label::NewGift(Gift::Pond) => "Теперь у тебя есть пруд!",
        Label::NewGift(Gift::Frog) => "К тебе прискакала лягушка!",
        Label::NewGift(Gift::Glasses) => "Звёздные очки! Примерь их!",
        Label::NewGift(Gift::Strawberries) => "Поспела клубника!",
        Label::NewGift(Gift::Mouse) => "К тебе прибежала мышка!",
        Label::NewGift(Gift::AppleTree) => "У тебя выросла яблоня!",
        Label::NewGift(Gift::Robin) => "Птичка прилетела спеть тебе песню!",
        Label::NewGift(Gift::Cape) => "Плащ героя! Примерь его!",
        Label::NewGift(Gift::Toadstools) => "После дождя выросли грибы!",
        Label::NewGift(Gift::Mole) => "Кто там копает? Это крот!",
        Label::NewGift(Gift::Swing) => "Качели! Давай качаться!",
        Label::NewGift(Gift::Wreath) => "Венок из цветов! Примерь его!",
        Label::NewGift(Gift::Caterpillar) => "К тебе приползла гусеница!",
        Label::NewGift(Gift::Pumpkin) => "Какая большая тыква!",
        Label::NewGift(Gift::Fish) => "Теперь у тебя есть рыбка!",
        Label::NewGift(Gift::PirateHat) => "Шляпа пирата! Примерь её!",
        Label::NewGift(Gift::Birdhouse) => "Это домик для птиц!",
        Label::NewGift(Gift::Squirrel) => "К тебе в гости пришла белка!",
        Label::NewGift(Gift::Bluebells) => "Колокольчики! Позвони в них!",
        Label::NewGift(Gift::Wings) => "Крылья бабочки! Примерь их!",
        Label::NewGift(Gift::Hen) => "Теперь у тебя живёт курочка!",
        Label::NewGift(Gift::Windmill) => "Мельница! Покрути её!",
        Label::NewGift(Gift::Tortoise) => "Наконец пришла черепаха!",
        Label::NewGift(Gift::WizardHat) => "Колпак волшебника! Примерь его!",
        Label::NewGift(Gift::Lanterns) => "В саду зажглись фонарики!",
        Label::NewGift(Gift::Kitten) => "Котёнок хочет с тобой дружить!",
        Label::NewGift(Gift::SpaceHelmet) => "Шлем космонавта! Примерь его!",
        Label::NewGift(Gift::GiantCarrot) => "Самая большая морковка на свете!",
        Label::NewGift(Gift::Rainbow) => "Смотри, радуга! Это для тебя!",
        Label::Child(0) => "Звёздочка",
        Label::Child(1) => "Сердечко",
        Label::Child(2) => "Луна",
        Label::Child(_) => "Солнышко",
        Label::Trail => "Тропинка",
        Label::Garden => "Твой сад",
        Label::Present => "В саду тебя ждёт подарок",
        Label::MapWelcome => "Это тропинка с загадками. Нажми на первый камешек!",
        Label::Thing(Thing::House) => "Домик",
        Label::Thing(Thing::Bed(_)) => "Грядка",
        Label::Thing(Thing::Bunny) => "Зайчонок",
        Label::Thing(Thing::Seeds) => "Семена",
        Label::Thing(Thing::Can) => "Лейка",
        Label::Thing(Thing::Shed) => "Сарай",
        Label::Thing(Thing::Present) => "Следующий подарок",
        Label::Thing(Thing::Basket) => "Золотые морковки",
        Label::Thing(Thing::Carrot(_)) => "Морковка",
        Label::Bed(None) => "Пустая грядка",
        Label::Bed(Some(Growth::Sown)) => "Семечко, которое нужно полить",
        Label::Bed(Some(Growth::Ripe)) => "Морковка, которую пора тянуть",
        Label::Bed(Some(Growth::Loose)) => "Почти вытянутая морковка",
        Label::Deed(Deed::Chosen) => "Новое в твоём саду: {thing}.",
        Label::Deed(Deed::Touched) => "{thing}.",
        Label::Deed(Deed::Picked) => "У тебя в руках: {thing}. Выбери, куда отнести.",
        Label::Deed(Deed::Put) => "{thing} теперь на новом месте.",
        Label::Deed(Deed::Stored) => "{thing} теперь в сарае.",
        Label::Deed(Deed::Slept) => "{thing} спит в домике.",
        Label::Deed(Deed::Sat) => "{thing} садится. Место: {target}.",
        Label::Deed(Deed::Paddled) => "{thing} плещется в пруду.",
        Label::Deed(Deed::Dipped) => "{thing}: плюх!",
        Label::Deed(Deed::Worn) => "{target} наряжается: {thing}.",
        Label::Deed(Deed::Eaten) => "{target} ест. Угощение: {thing}.",
        Label::Deed(Deed::Sniffed) => "{target} нюхает: {thing}.",
        Label::Deed(Deed::Greeted) => "{thing} и {target} здороваются.",
        Label::Deed(Deed::Splashed) => "{target} принимает душ.",
        Label::Deed(Deed::Watered) => "{target}: льётся вода.",
        Label::Deed(Deed::Sown) => "Семечко в земле.",
        Label::Deed(Deed::Grown) => "Семечко полито, растёт морковка.",
        Label::Deed(Deed::Tugged) => "Морковка поддаётся. Потяни ещё!",
        Label::Deed(Deed::Pulled) => "Вытянули морковку!",
        Label::Deed(Deed::Planted) => "Морковка снова в земле.",
        Label::Deed(Deed::Rooted) => "{thing}: теперь у грядки.",
        Label::Deed(Deed::Spilled) => "{thing}: немножко досталось и траве.",
        Label::Ground(0) => "Поставить вдали слева",
        Label::Ground(1) => "Поставить вдали посередине",
        Label::Ground(2) => "Поставить вдали справа",
        Label::Ground(3) => "Поставить вблизи слева",
        Label::Ground(4) => "Поставить вблизи посередине",
        Label::Ground(_) => "Поставить вблизи справа",
        Label::Group => "Часть сада",
        Label::SowIt => "Посади семечко в землю!",
        Label::WaterIt => "Теперь полей его из лейки!",
        Label::PullIt => "Морковка! Тяни её!",
        Label::WhoIsHungry => "Кого угостим морковкой?",
        Label::OpenPresent => "Подарок! Открой его!",
        Label::ChooseGift => "Выбирай, что тебе нравится!",
        Label::PresentToCome => "Играй, собирай морковки, и подарок откроется!",
        Label::Endless => "Новые загадки",
        Label::NextPuzzle => "Следующая загадка",
        Label::SkipPuzzle => "Пропустить загадку",
        Label::StartAgain => "Начать сначала",
        Label::FoxWillSpeedUp => "У домика лиса наденет кроссовки!",
        Label::Rewound => "Один ход отменён.",
        Label::WhichChild => "Кто сейчас играет?",
        Label::TrailNote => {
            "Загадки, в которых все кубики видны заранее. Для каждого ребёнка показано, сколько решено и сколько из них — с лучшим счётом."
        }
        Label::WholeTrail => "Открыть всю тропинку",
        Label::WholeTrailNote => "Можно выбрать любую загадку и любое время года.",
        Label::AddChild => "Добавить ребёнка",
        Label::ExportProgress => "Сохранить успехи в файл",
        Label::ImportProgress => "Добавить успехи из файла",
        Label::Clear => "Стереть",
        Label::ClearQuestion => {
            "Стереть успехи и сад этого ребёнка? Вернуть их можно будет только из сохранённого файла."
        }
        Label::Cancel => "Оставить",
        Label::PrintSheets => "Распечатать",
        Label::SheetsNote => {
            "Берите кубики слева направо, по одному на ход. Приведите всех зайчат в норки или в долину и соберите как можно больше морковок. Ответы — на последнем листе."
        }
        Label::Answers => "Ответы",
        Label::ProgressSetAside => {
            "Не удалось загрузить тропинку и сад. Старые данные сохранены отдельно."
        }
        Label::CannotImport => "Успехи из файла не добавлены, всё осталось как было.",
        Label::ImportedUnsaved => {
            "Успехи из файла открыты, но браузер не может их сохранить. Не удаляйте файл: если закрыть страницу, они пропадут."
        }
        Label::ProgressImported => "Успехи из файла добавлены.",

        Label::Lesson(Lesson::Treat) => "Остановишься на морковке — и она твоя!",
        Label::Lesson(Lesson::Mushroom) => "Попадёшь на грибок — он подбросит тебя вперёд!",
        Label::Lesson(Lesson::Slide) => "Попадёшь на горку — покатишься назад!",
        Label::WhichBoard => "На каком поле?",
        Label::Meadow => "Простая полянка",
        Label::Patch => "Морковная грядка",
        Label::Wood => "Грибной лес",
        Label::Pond => "Замёрзший пруд",
        Label::OwnBoard => "Твоё поле",
        Label::Carrot => "Морковка",
        Label::Mushroom => "Грибок",
        Label::Slide => "Горка",
        Label::PutAway => "Убрать на поднос",
        Label::LayThings => "Придумай своё поле! Разложи всё по камешкам.",
        Label::PullEnd => "Куда попадёт зайчонок? Тяни жёлтую лапку на камешек.",
        Label::PrintSurprises => "Сюрпризы на дорожке: вырежьте и разложите",
        Label::PrintTreats => {
            "Положите на камешки до четырёх морковок, по одной на камешек. Морковку берёт первый зайчонок, который на ней остановится, и она остаётся у игрока, даже если зайчонка потом осалят. Перепрыгнуть морковку — не значит взять. Лиса её не трогает."
        }
        Label::PrintSprings => {
            "Положите грибки и горки, всего не больше трёх, каждый на свободный камешек. Стрелку того же цвета и с тем же номером кладите для грибка впереди, для горки позади, но не на грибок и не на горку. Зайчонок, который остановился на грибке или горке, попадает на стрелку и берёт морковку, если она там лежит."
        }
        Label::PrintSpringLimits => {
            "Если на камешке со стрелкой нет места, зайчонок остаётся где был. Если там лиса, она его осалит, а в кроссовках осалит и того, кто проехал мимо неё. На саму лису грибки и горки не действуют."
        }

        Label::PrintPieces => {
            "Вырежьте по сплошным линиям и согните по пунктиру, чтобы фишки стояли."
        }
        Label::PrintDie => {
            "Вырежьте кубик, согните и склейте. Подойдёт и обычный: 1 и 6 на нём — это лиса."
        }
        Label::PrintPart => "Поле, часть",
        Label::PrintJoin => {
            "Обрежьте белые края там, где четыре части стыкуются. Разложите их, как на схеме: 1 и 2 сверху, 3 и 4 снизу, чтобы камешки шли по кругу. Склейте скотчем с обратной стороны."
        }
        Label::PrintSetup => {
            "Вдвоём берите по пять зайчат, втроём и вчетвером — по четыре. Все начинают в домике. Поставьте лису на её картинку с числом игроков. В каждую лунку у норок положите по морковке. Договоритесь, кто начинает, или бросьте жребий; дальше ходят по часовой стрелке."
        }
        Label::PrintTurn => {
            "Бросьте кубик и передвиньте одного своего зайчонка на столько камешков, сколько выпало; пропускать ход нельзя. Первый камешек — у красной стрелки. На камешке помещаются четверо: если места нет, отступите туда, где оно есть, хоть в домик. Через занятые камешки и через лису можно перепрыгивать."
        }
        Label::PrintHide => {
            "По пути зайчонок может спрятаться в норку, но это не обязательно. До неё один шаг от камешка с дорожкой; лишние шаги сгорают. В норке зайчонок в безопасности: лиса его не поймает, и больше он не ходит. Места хватит всем, но морковки забирает первый."
        }
        Label::PrintValley => {
            "До долины один шаг от последнего камешка, через ворота; лишние шаги не мешают. Там каждый зайчонок получает пять морковок. Он тоже в безопасности и больше не ходит."
        }
        Label::PrintFox => {
            "Если выпала лиса, один шаг делает зайчонок, а потом она, в ту же сторону. Бросайте за неё, даже когда вам некем ходить. Лиса ловит всех зайчат на камешке, куда она пришла, и тех, кто сам остановился на её камешке. Пойманный зайчонок выбывает и морковок не приносит."
        }
        Label::PrintSecondLap => {
            "В долину лиса не заходит. С последнего камешка она одним шагом переходит на первый и заодно ловит всех, кто остался в домике. Замените её на лису в кроссовках: со следующего хода она делает по два шага и ловит на обоих камешках."
        }
        Label::PrintEnd => {
            "Игра заканчивается, когда в домике и на камешках не осталось зайчат. Побеждает тот, у кого больше морковок; если поровну — победа общая."
        }

        Label::KeyBunny => {
            "Ваш зайчонок. Один кубик — ход одного зайчонка: сколько точек, столько шагов вперёд."
        }
        Label::KeyGolden => {
            "Число у золотой морковки — сколько морковок можно собрать самое большее."
        }
        Label::KeyBurrow => {
            "Норка — в шаге от камешка, в ней безопасно. Прятаться не обязательно. Морковки берёт первый."
        }
        Label::KeyValley => {
            "Долина — в шаге от камешка 20: по пять морковок каждому. Лишние шаги сгорают, как и в норке."
        }
        Label::KeyEmptyBurrow => "В пустой норке морковок нет, но спрятаться в ней можно.",
        Label::KeyWarren => "Из домика зайчонок делает первый шаг на камешек 1.",
        Label::KeyFriends => {
            "Синие зайчата отдыхают: они не ходят, спасать их не нужно. Если на камешке четверо, встаньте на предыдущий."
        }
        Label::KeyFox => {
            "Лиса ловит зайчонка, который встал на её камешек. Перепрыгивать через неё можно."
        }
        Label::KeyFoxFace => {
            "Лиса на кубике: шаг делает зайчонок, а потом лиса. Она ловит всех там, куда пришла."
        }
        Label::KeyFastFox => {
            "Быстрая лиса в кроссовках делает два шага вместо одного и ловит на обоих. На её камешек не вставайте."
        }
        Label::KeyFoxAtWarren => {
            "С камешка 20 лиса шагает на 1 и ловит ещё и всех в домике. Дальше она делает по два шага."
        }
    }
}

pub fn call(call: Call) -> &'static [&'static str] {
    match call {
        Call::YourTurn => &["Твой ход, {who}!", "{who}, бросай кубик!", "Теперь ты, {who}!"],
        Call::TheirTurn => &["Ходит {who}.", "Теперь {who}.", "Бросает {who}."],
        Call::RollForFox => &["{who} бросает за лису."],
        Call::Rolled(Roll::Two) => &["Два!"],
        Call::Rolled(Roll::Three) => &["Три!"],
        Call::Rolled(Roll::Four) => &["Четыре!"],
        Call::Rolled(Roll::Five) => &["Пять!"],
        Call::Rolled(Roll::Fox) => &["Лиса!", "Ой, лиса!", "Выпала лиса!"],
        Call::Bounced(Obstacle::FullCell) => &["Места нет! Прыг назад.", "Тесно! Прыг назад."],
        Call::Bounced(Obstacle::SleepyFox) => &["Тише, лиса! Прыг назад."],
        Call::Sprang => &["Прыг! Полетели!", "Вот это прыжок!"],
        Call::Slid => &["Ух! Покатились с горки!", "Скользко! Едем назад!"],
        Call::TookTreat => &["Ура, морковка!", "Нашли морковку по дороге!"],
        Call::YouHid(0) => &["Тут лиса не достанет!", "Морковок нет, зато спрятались!"],
        Call::YouHid(1) => &["Одна морковка — твоя!", "Спрятались! И морковку нашли!"],
        Call::YouHid(2) => &["Две морковки — твои!", "Спрятались! Тут две морковки!"],
        Call::YouHid(3) => &["Три морковки — твои!", "Спрятались! Тут три морковки!"],
        Call::YouHid(_) => &["Четыре морковки — твои!", "Спрятались! Тут четыре морковки!"],
        Call::TheyHid => &["Юрк в норку!", "Зайчонок спрятался!"],
        Call::YouArrived => {
            &["Получилось! Пять морковок!", "Вот и долина! Пять морковок!", "Ура! Пять морковок!"]
        }
        Call::TheyArrived => &["{who} получает пять морковок!", "Молодец, {who}!"],
        Call::Escaped => &["Уф, еле успели!", "Не догнала!", "Убежали!"],
        Call::YouWereCaught(false) => &[
            "Осалила! Ничего, зайчонку пора отдохнуть.",
            "Догнала! Не беда, зайчонок придёт на праздник.",
        ],
        Call::YouWereCaught(true) => &[
            "Осалила! Ничего, зайчатам пора отдохнуть.",
            "Догнала! Не беда, зайчата придут на праздник.",
        ],
        Call::TheyWereCaught => &["Осалила! Не грусти, {who}.", "Догнала! Ничего, {who}."],
        Call::FoxNearsWarren => &["Лиса уже рядом с домиком!", "Лиса крадётся к домику!"],
        Call::Feast => &["Праздник!", "Считаем!"],
        Call::Wins => &["Ура! Побеждает {who}!"],
        Call::SharedWin => &["Ура! Победа общая!"],
        Call::BasketIsFull(true) => &["Корзинка полная. Победили все!"],
        Call::BasketIsFull(false) => &["Морковок не хватило. Давай сыграем ещё раз!"],
        Call::WellDone => &["Молодец, {who}!"],
    }
}

pub const NUMBERS: Numbers =
    ["Раз", "Два", "Три", "Четыре", "Пять", "Шесть", "Семь", "Восемь", "Девять", "Десять"];

pub fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::Label(text) => label(text).into(),
        Phrase::Who(colour, Player::Human) => format!("{} зайчонок", label(Label::Colour(colour))),
        Phrase::Who(colour, player) => {
            format!("{} в {}", label(Label::Player(Some(player))), wearing(colour))
        }
        Phrase::Chair { colour, player } => {
            format!("{} цвет: {}", label(Label::Colour(colour)), label(Label::Player(player)))
        }
        Phrase::Turn { who } => format!("Ходит {who}."),
        Phrase::RollsForFox { who } => format!("{who} бросает за лису!"),
        Phrase::Rolled(Roll::Fox) => "На кубике лиса.".into(),
        Phrase::Rolled(roll) => format!("На кубике {}.", roll.steps()),
        Phrase::Bunny(place) => format!("Зайчонок {}", at(place)),
        Phrase::Destination(way) => destination(way),
        Phrase::Burrow(burrow) => format!("Заглянуть в норку {}", burrow.index() + 1),
        Phrase::Lands { who, to: place } => format!("{who} скачет {}.", to(place)),
        Phrase::Bounces { who, off: Obstacle::FullCell, to: place } => {
            format!("На камешке нет места. {who} возвращается {}.", to(place))
        }
        Phrase::Bounces { who, off: Obstacle::SleepyFox, to: place } => {
            format!("На камешке сонная лиса. {who} возвращается {}.", to(place))
        }
        Phrase::Springs { who, spring } => {
            let (thing, verb) = if spring.is_slide() {
                ("горку", "скатывается")
            } else {
                ("грибок", "перелетает")
            };
            format!("{who} попадает на {thing} {} и {verb} {}.", at(spring.from), to(spring.to))
        }
        Phrase::TakesTreat { who } => format!("{who} находит там морковку."),
        Phrase::Treat(cell) => format!("Морковка лежит {}.", at(cell)),
        Phrase::Stone(cell) => format!("Камешек {}", cell.number()),
        Phrase::SpringEnd(spring) => {
            format!(
                "Путь с камешка {} ведёт {}. Передвинуть конец.",
                spring.from.number(),
                to(spring.to)
            )
        }
        Phrase::Spring(spring) => {
            let thing = if spring.is_slide() { "Горка" } else { "Грибок" };
            format!("{thing} {} ведёт {}.", at(spring.from), to(spring.to))
        }
        Phrase::Hides { who, burrow, carrots: 0 } => {
            format!("{who} прячется в норку {}, а там пусто.", burrow.index() + 1)
        }
        Phrase::Hides { who, burrow, carrots: count } => {
            format!("{who} прячется в норку {}: {}.", burrow.index() + 1, carrots(count))
        }
        Phrase::Arrives { who, carrots: count } => format!("{who} в долине: {}!", carrots(count)),
        Phrase::Caught { who, count } => format!("{who}: лиса осалила {}.", caught(count)),
        Phrase::FoxSteps { to: place, countdown: None } => format!("Лиса шагает {}.", to(place)),
        Phrase::FoxSteps { to: place, countdown: Some(left) } => {
            format!("Лиса шагает {}. До домика {}!", to(place), steps(left))
        }
        Phrase::Board { fox, pace, burrows } => format!(
            "Лиса {}. За ход она делает {}. Морковок в норках: {}.",
            at(fox),
            steps(pace),
            list(&burrows.map(|count| count.to_string()), "и")
        ),
        Phrase::Standing { who, carrots: count, places: [] } => {
            format!("{who}: {}, ходить некем.", carrots(count))
        }
        Phrase::Standing { who, carrots: count, places } => {
            format!("{who}: {}, {}.", carrots(count), whereabouts(places, bunnies, at, "и"))
        }
        Phrase::Score { who, carrots: count, saved } => {
            format!("{who}: {}, {} в безопасности", carrots(count), bunnies(saved))
        }
        Phrase::Basket { carrots, target } => format!("Общая корзина: {carrots} из {target}"),
        Phrase::Wins { who: [who], carrots: count } => {
            format!("Ура! Побеждает {who}: {}!", carrots(count))
        }
        Phrase::Wins { who, .. } => format!("Побеждают {}!", list(who, "и")),
        Phrase::TeamResult { won: true, .. } => "Корзина полна. Победили все!".into(),
        Phrase::TeamResult { won: false, carrots, target } => {
            format!("Собрали {carrots}, а нужно {target}. Попробуем ещё раз?")
        }
        Phrase::Dice(dice) => {
            let face = |&roll: &Roll| {
                if roll == Roll::Fox { "лиса".into() } else { roll.steps().to_string() }
            };
            format!("Кубики: {}.", list(&dice.iter().map(face).collect::<Vec<_>>(), "и"))
        }
        Phrase::Friends(places) => {
            format!("Отдыхают друзья: {}.", whereabouts(places, bunnies, at, "и"))
        }
        Phrase::Best(count) => format!("Лучший счёт — {}.", carrots(count)),
        Phrase::Stop { idea, number, medal } => {
            format!(
                "{}, загадка {number}: {}",
                label(Label::Chapter(idea)),
                label(Label::Medal(medal))
            )
        }
        Phrase::Harvest { carrots, golden, to_next_gift } => {
            let next = to_next_gift.map(|left| format!(" До следующего подарка: {left}."));
            format!("Морковок: {carrots}. Золотых: {golden}.{}", next.unwrap_or_default())
        }
        Phrase::Question { percent, whole } => {
            format!("Сколько будет {percent}% от {whole}?")
        }
        Phrase::BadRecord(RecordError { cause: Cause::NotAGame, .. }) => {
            format!("Это не файл игры «{NAME}».")
        }
        Phrase::BadRecord(RecordError { turn: Some(turn), cause, .. }) => {
            format!("Причина: ход {turn}, {}.", self::cause(cause))
        }
        Phrase::BadRecord(error) => format!("Причина: {}.", cause(&error.cause)),
        Phrase::BadProgress(error) => bad_progress(error),
        Phrase::BadLink(LinkError::CutShort) => "Ссылка обрезана. Скопируйте её целиком.".into(),
        Phrase::BadLink(LinkError::Damaged) => "Ссылка испорчена: в ней изменились буквы.".into(),
        Phrase::BadLink(LinkError::Newer) => "Ссылка создана в более новой версии игры.".into(),
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::TooLarge => "запись больше 64 КиБ".into(),
        Cause::CutShort => "запись обрезана".into(),
        Cause::Syntax { line, column } => {
            format!("запись испорчена в строке {line}, столбце {column}")
        }
        Cause::Newer(_) => "запись создана в более новой версии игры".into(),
        Cause::Missing(key) => format!("нет поля «{key}»"),
        Cause::Repeated(key) => format!("поле «{key}» встречается дважды"),
        Cause::Invalid { key, found, .. } => format!("недопустимое значение {found} ({key})"),
        Cause::Setup(SetupError::Players(count)) => {
            format!("игроков должно быть от 2 до 4, а не {count}")
        }
        Cause::Setup(SetupError::First(seat)) => {
            format!("первым ходит игрок {seat}, а его нет за столом")
        }
        Cause::Setup(SetupError::Entries { list, .. }) => {
            format!("длина списка «{list}» не равна числу игроков")
        }
        Cause::Setup(SetupError::Bunnies { count, most }) => {
            format!("зайчат должно быть от 1 до {most}, а не {count}")
        }
        Cause::Illegal(IllegalTurn::GameOver) => "игра уже закончилась".into(),
        Cause::Illegal(IllegalTurn::MustMove) => {
            "игрок пропускает ход, хотя ему есть кем ходить".into()
        }
        Cause::Illegal(IllegalTurn::NoBunny(place)) => {
            format!("у игрока нет зайчонка {}", at(*place))
        }
        Cause::Illegal(IllegalTurn::NoBurrow(_)) => "до норки не доскакать".into(),
        Cause::Surprise(error) => bad_surprise(*error),
        other => other.to_string(),
    }
}

fn bad_surprise(error: SurpriseError) -> String {
    match error {
        SurpriseError::TooManyTreats => "на камешках больше четырёх морковок".into(),
        SurpriseError::TooManySprings => "грибков и горок больше трёх".into(),
        SurpriseError::TwoTreats(cell) => format!("{} две морковки", at(cell)),
        SurpriseError::TreatOnSpring(cell) => {
            format!("{} и морковка, и грибок или горка", at(cell))
        }
        SurpriseError::TwoSprings(cell) => format!("{} больше одного грибка или горки", at(cell)),
        SurpriseError::LeadsToSpring(cell) => {
            format!("грибок или горка ведёт {}, где тоже стоит грибок или горка", to(cell))
        }
        other => other.to_string(),
    }
}

fn bad_progress(error: &ProgressError) -> String {
    match error {
        ProgressError::OtherKind => format!("Это не успехи из игры «{NAME}»."),
        ProgressError::TooLarge => format!("Файл больше {} МиБ.", mib(MAX_PROGRESS_BYTES)),
        ProgressError::NoRoom => format!(
            "Вместе с успехами на этом устройстве они заняли бы больше {} МиБ.",
            mib(MAX_IMPORTED_BYTES)
        ),
        ProgressError::CutShort => "Запись обрезана: у неё нет конца.".into(),
        ProgressError::Syntax { line, column } => {
            format!("Запись испорчена в строке {line}, столбце {column}.")
        }
        ProgressError::Newer => "Запись создана в более новой версии игры.".into(),
        ProgressError::TooManyChildren(count) => {
            format!("Детей в записи: {count}, а места хватает на четверых.")
        }
        ProgressError::Key { child, key, fault } => {
            let whose = child.map_or("Поле".into(), |child| {
                format!("У ребёнка № {} ({}) поле", child + 1, label(Label::Child(child)))
            });
            let fault = match fault {
                KeyFault::Missing => "отсутствует".into(),
                KeyFault::Repeated => "встречается дважды с разными значениями".into(),
                KeyFault::Invalid(found) => format!("не может иметь значение {found}"),
            };
            format!("{whose} «{key}» {fault}.")
        }
    }
}

fn destination(way: &Destination) -> String {
    let spring = way.spring.map(|spring| phrase(Phrase::Spring(spring)) + " ");
    spring.unwrap_or_default() + &end(way)
}

fn end(way: &Destination) -> String {
    match way.spot {
        Spot::Place(place) if way.is_lost => format!("Скакать {}. Там осалит лиса.", to(place)),
        Spot::Place(place) if way.carrots > 0 => {
            format!("Скакать {}: {}.", to(place), carrots(way.carrots))
        }
        Spot::Place(place) => format!("Скакать {}.", to(place)),
        Spot::Burrow(burrow) => {
            format!("Спрятаться в норку {}: {}.", burrow.index() + 1, carrots(way.carrots))
        }
        _ => format!("Скакать в долину: {}.", carrots(way.carrots)),
    }
}

fn wearing(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "красном",
        Colour::Blue => "синем",
        Colour::Yellow => "жёлтом",
        Colour::Purple => "сиреневом",
    }
}

fn at(place: Place) -> String {
    match place {
        Place::WARREN => "в домике".into(),
        cell => format!("на камешке {}", cell.number()),
    }
}

fn to(place: Place) -> String {
    match place {
        Place::WARREN => "в домик".into(),
        cell => format!("на камешек {}", cell.number()),
    }
}

/// A voice reads digits as masculine and nominative, so other forms are written out.
fn carrots(count: u8) -> String {
    match count {
        1 => "одна морковка".into(),
        2 => "две морковки".into(),
        21 => "двадцать одна морковка".into(),
        22 => "двадцать две морковки".into(),
        _ => counted(count, ["морковка", "морковки", "морковок"]),
    }
}

fn caught(count: u8) -> &'static str {
    match count {
        1 => "одного зайчонка",
        2 => "двух зайчат",
        3 => "трёх зайчат",
        4 => "четырёх зайчат",
        _ => "всех зайчат",
    }
}

fn bunnies(count: u8) -> String {
    counted(count, ["зайчонок", "зайчонка", "зайчат"])
}

fn steps(count: u8) -> String {
    counted(count, ["шаг", "шага", "шагов"])
}

fn counted(count: u8, [one, few, many]: [&str; 3]) -> String {
    let noun = match (count % 100, count % 10) {
        (11..=14, _) => many,
        (_, 1) => one,
        (_, 2..=4) => few,
        _ => many,
    };
    format!("{count} {noun}")
}
