// What the bundled levels must be, as a setter would check them.

#include "core/coach/grade.h"
#include "core/edit/drawing.h"
#include "core/formats/puzzle_file.h"
#include "core/play/dealer.h"
#include "tests/levels/candidates.h"
#include "tests/levels/trail.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"
#include "ui/intake/images.h"
#include "ui/storage/level_packs.h"

#include <QGuiApplication>

#include <set>

using namespace lightsout;
using namespace lightsout::test;

namespace {

Board mirrored(Board board) {
    for (int row = 0; row < board.size().height; ++row)
        std::ranges::reverse(
            board.values().subspan(board.size().tileAt(0, row), board.size().width));
    return board;
}

/// The same for any two levels that take the same presses, turned or mirrored.
std::string essenceOf(const Puzzle& level) {
    if (!level.rules.layout().grid() || level.rules.hasLocks() || level.rules.isOrdered())
        return identityOf(level);
    Puzzle puzzle{level.rules, level.change()};
    std::set<std::string> forms;
    for (int turn = 0; turn < 4; ++turn, puzzle = rotated(puzzle)) {
        RuleSpec spec = puzzle.rules.spec();
        forms.insert(identityOf(puzzle));
        if (spec.shape)
            spec.shape = mirrored(*spec.shape);
        if (auto* stencil = std::get_if<Stencil>(&spec.pattern))
            stencil->cells = mirrored(stencil->cells);
        forms.insert(identityOf({*Rules::make(spec), mirrored(puzzle.start)}));
    }
    return *forms.begin();
}

} // namespace

struct CampaignLevel {
    Source source;
    int pack = 0;
    bool isOnPath = false;
    LevelGrade grade;
    std::string flow;

    const Puzzle& puzzle() const { return source.puzzle(); }
    const char* title() const { return puzzle().caption.title.c_str(); }
    bool isReasoned() const { return flow.find_first_of("123LW") != std::string::npos; }
};

class TestCampaign : public QObject {
    Q_OBJECT

    std::vector<CampaignLevel> levels_;

    template <class Is>
    int countOnPath(const Is& is) const {
        return static_cast<int>(std::ranges::count_if(
            levels_, [&](const CampaignLevel& level) { return level.isOnPath && is(level); }));
    }

private slots:
    void initTestCase() {
        for (int index = 0; const auto& pack : loadLevelPacks()) {
            for (Source source{Source::Kind::Level, pack}; source.index < source.count();
                 ++source.index)
                levels_.push_back({source, index, index < packsOnPath(),
                                   levelGradeOf(source.puzzle()),
                                   flowOf(trailOf(source.puzzle(), source.pack->idea))});
            ++index;
        }
    }

    void levelsAreProvenDistinctAndClimb() {
        std::set<std::string> essences;
        std::set<std::string> titles;
        for (int last = 1; const CampaignLevel& level : levels_) {
            QVERIFY2(level.grade.par > 0, level.title());
            QVERIFY2(level.source.index == 0 || level.grade.effort >= last, level.title());
            QVERIFY2(essences.insert(essenceOf(level.puzzle())).second, level.title());
            QVERIFY2(titles.insert(level.title()).second, level.title());
            last = level.grade.effort;
            if (level.grade.par >= 8 && level.puzzle().picture.isEmpty() &&
                !level.puzzle().rules.isOrdered() && fallsToBlindChase(level.puzzle()))
                QVERIFY2(level.source.idea() == LevelIdea::Chasing, level.title());
        }
    }

    void aTipNamesWhatItNeeds() {
        for (const CampaignLevel& level : levels_) {
            const Caption& caption = level.puzzle().caption;
            const QString tip = QString::fromStdString(
                caption.tip.empty() ? level.source.pack->description : caption.tip);
            for (const auto& [word, need] : {std::pair{"table", TipNeed::Table},
                                             {"nudge", TipNeed::Nudge},
                                             {"right-click", TipNeed::RightClick},
                                             {"point at", TipNeed::Pointing},
                                             {"drag", TipNeed::Drag}})
                QVERIFY2(tip.contains(word, Qt::CaseInsensitive) == (caption.tipNeeds == need),
                         level.title());
        }
    }

    void everyPictureIsUncoveredBySomeLevel() {
        std::set<std::string> pictures;
        for (const CampaignLevel& level : levels_) {
            if (const Picture& picture = level.puzzle().picture; !picture.isEmpty()) {
                pictures.insert(picture.name);
                QCOMPARE(imageOf(picture, 8).size(), QSize(8, 8));
            }
        }
        QCOMPARE(pictures.size(), bundledPictures().size() + levelOnlyPictures().size());
    }

    void everyLevelKeepsItsGrade() {
        std::string table;
        for (const auto& pack : loadLevelPacks())
            table += gradeTable(*pack);
        QCOMPARE(QString::fromStdString(table).split('\n'),
                 QString(sourceFile("tests/levels/grades.tsv")).split('\n'));
    }

    void everyReleasedLevelStays() {
        std::set<std::string> identities;
        for (const CampaignLevel& level : levels_)
            identities.insert(identityOf(level.puzzle()));
        for (const char* sample :
             {"tests/samples/v1/level-identities.txt", "tests/samples/v2/level-identities.txt"})
            for (const QByteArray& identity : sourceFile(sample).trimmed().split('\n'))
                QVERIFY2(identities.contains(identity.toStdString()), identity.constData());
    }

    void thePathNeedsNoGuessAndHasATipForEveryLevel() {
        for (const CampaignLevel& level : levels_) {
            QVERIFY2(!level.isOnPath || level.flow.find('?') == std::string::npos, level.title());
            QVERIFY2(!level.isOnPath || !level.puzzle().caption.tip.empty(), level.title());
        }
    }

    void fromTheFirstLockOnReasoningIsTheSpine() {
        std::set<int> reasoned;
        for (const CampaignLevel& level : levels_)
            if (level.isOnPath && level.isReasoned())
                reasoned.insert(level.pack);
        for (int pack = *reasoned.begin(); pack < packsOnPath(); ++pack)
            QVERIFY(reasoned.contains(pack) || reasoned.contains(pack + 1));
    }

    void thePathHasLocksOfEveryKind() {
        const auto locked = [this](bool (*is)(const CampaignLevel&, const RuleSpec&)) {
            return countOnPath([=](const CampaignLevel& level) {
                return level.puzzle().rules.hasLocks() && is(level, level.puzzle().rules.spec());
            });
        };
        QVERIFY(locked([](auto& /*level*/, auto& /*spec*/) { return true; }) >= 60);
        QVERIFY(locked([](auto& level, auto& spec) {
                    return spec.grid == Grid::Square && level.grade.technique == "chain";
                }) >= 10);
        QVERIFY(locked([](auto& level, auto& /*spec*/) {
                    return !level.puzzle().picture.isEmpty();
                }) >= 6);
        QVERIFY(locked([](auto& /*level*/, auto& spec) { return spec.shape.has_value(); }) >= 3);
        QVERIFY(locked([](auto& /*level*/, auto& spec) { return spec.wrap.any(); }) >= 3);
        QVERIFY(locked([](auto& /*level*/, auto& spec) { return spec.grid == Grid::Hex; }) >= 3);
        QVERIFY(locked([](auto& /*level*/, auto& spec) { return spec.grid == Grid::Cube; }) >= 3);
        QVERIFY(locked([](auto& /*level*/, auto& spec) { return spec.pattern != plusPattern(); }) >=
                3);
    }

    void onThePathTheHardStepHasAWayInBeforeIt() {
        const auto isHard = [](const CampaignLevel& level) {
            return level.puzzle().rules.hasLocks() && level.source.index > 0 &&
                   level.flow.find_first_of("23L") != std::string::npos;
        };
        for (const CampaignLevel& level : levels_)
            if (level.isOnPath && isHard(level))
                QVERIFY2(hardestIn(level.flow) > 0, level.title());
    }

    void everyTipIsTrueOfItsBoard() {
        std::set<std::string> checked;
        for (const QString& line :
             QString(sourceFile("tests/levels/tips.tsv")).trimmed().split('\n')) {
            const QStringList fields =
                line.split('\t'); // a title, words of its tip, and their claims
            const auto level = std::ranges::find_if(
                levels_, [&](const CampaignLevel& one) { return fields[0] == one.title(); });
            QVERIFY2(level != levels_.end(), qPrintable(line));
            QVERIFY2(QString::fromStdString(level->puzzle().caption.tip).contains(fields[1]),
                     qPrintable(line));
            const std::vector<std::string> facts =
                factsOf(level->puzzle(), level->source.pack->idea);
            for (const QString& claim : fields[2].split("; "))
                QVERIFY2(std::ranges::any_of(
                             facts,
                             [&](const std::string& fact) {
                                 return (fact + ' ').starts_with(claim.toStdString() + ' ');
                             }),
                         qPrintable(line));
            checked.insert(level->title());
        }
        for (const CampaignLevel& level : levels_)
            QVERIFY2(!level.isOnPath || !level.isReasoned() || checked.contains(level.title()),
                     level.title());
    }

    /// A practice level without a tip shows its pack's description in place of one.
    void whatAPracticePackSaysIsTrueOfAllItsLevels() {
        for (const CampaignLevel& level : levels_) {
            const QString said = QString::fromStdString(level.source.pack->description);
            const auto holds = [&](const char* words, bool isTrue) {
                return level.isOnPath || !said.contains(words) || isTrue;
            };
            QVERIFY2(
                holds("falls to a chase", level.flow.find_first_not_of('c') == std::string::npos),
                level.title());
            QVERIFY2(holds("what the table says", level.flow.find('t') != std::string::npos),
                     level.title());
            QVERIFY2(holds("a symmetric answer", level.flow.find('w') != std::string::npos),
                     level.title());
            QVERIFY2(holds("three lamps at a time", level.grade.technique.starts_with("depth")),
                     level.title());
            QVERIFY2(holds("as in free play", level.puzzle().rules.isOrdered()), level.title());
        }
    }
};

REGISTER_TEST(TestCampaign, QGuiApplication)
#include "test_campaign.moc"
