#include "core/formats/puzzle_file.h"

#include "core/board/limits.h"
#include "core/board/presets.h"
#include "core/formats/characters.h"
#include "core/formats/embedded_json.h"
#include "core/formats/painting_format.h"
#include "core/formats/rule_text.h"
#include "core/formats/text_decoding.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace lightsout {
namespace {

constexpr JsonFormat puzzleFormat{"lightsout", 4};

// Each list is in the order of its enum, after or with a default that is not written.
constexpr std::array ideaNames{"", "chasing", "symmetry", "tags"};
constexpr std::array dealtNames{"", "easy", "medium", "hard", "expert"};
constexpr std::array tipNeedNames{"", "table", "nudge", "right-click", "drag", "pointing"};

/// Earlier releases skipped these keys, so a value that we do not know is no fault either.
template <class Enum>
Enum valueNamed(const QJsonValue& name, std::span<const char* const> names) {
    const auto found = std::ranges::find(names, name.toString().toStdString());
    return static_cast<Enum>(found == names.end() ? 0 : found - names.begin());
}

void insertText(QJsonObject& json, const char* key, const std::string& text) {
    if (!text.empty())
        json.insert(key, QString::fromStdString(text));
}

std::optional<Error> readTexts(const QJsonObject& json,
                               std::initializer_list<std::pair<const char*, std::string*>> fields) {
    for (const auto& [key, text] : fields) {
        const QJsonValue value = json[key];
        if (!value.isString() && !value.isUndefined() && !value.isNull())
            return Error(Fault::BadField, key);
        *text = value.toString().toStdString();
    }
    return std::nullopt;
}

QJsonObject puzzleToJson(const Puzzle& puzzle) {
    QJsonObject rules;
    for (const auto& [key, text] : ruleTexts(puzzle.rules))
        rules.insert(QString::fromUtf8(key), key == "colors" ? QJsonValue(puzzle.rules.colors())
                                                             : QString::fromStdString(text));
    QJsonObject json{
        {"rules", rules},
        {"start", rowsToJson(puzzle.rules, puzzle.start)},
        {"target", puzzle.anyColor ? QJsonValue("same") : rowsToJson(puzzle.rules, puzzle.target)}};
    insertText(json, "title", puzzle.caption.title);
    insertText(json, "author", puzzle.caption.author);
    insertText(json, "message", puzzle.caption.message);
    insertText(json, "tip", puzzle.caption.tip);
    insertText(json, "tipNeeds", tipNeedNames[static_cast<int>(puzzle.caption.tipNeeds)]);
    insertText(json, "dealt",
               dealtNames[puzzle.dealtAs ? static_cast<int>(*puzzle.dealtAs) + 1 : 0]);
    insertText(json, "story", puzzle.caption.story);
    QJsonObject picture =
        puzzle.picture.art.isEmpty() ? QJsonObject() : paintingToJson(puzzle.picture.art);
    insertText(picture, "name", puzzle.picture.name);
    insertText(picture, "data",
               QByteArray::fromStdString(puzzle.picture.encoded).toBase64().toStdString());
    if (!picture.isEmpty())
        json.insert("picture", picture);
    return json;
}

Result<Rules> rulesFromJson(const QJsonValue& value, const WrittenRows& start) {
    if (!value.isObject())
        return Error(Fault::BadField, "rules");
    const QJsonObject json = value.toObject();
    RuleChoices choices;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const std::string key = entry.key().toStdString();
        // A rule that was skipped would silently make another puzzle.
        const std::optional<std::string> text = ruleTextFromJson(key, *entry);
        if (std::ranges::count(ruleKeys(), key) == 0 || !text)
            return Error(Fault::BadField, key);
        if (auto error = choices.set(key, *text))
            return *error;
    }
    const Grid grid = choices.grid.value_or(Grid::Square);
    const std::optional<Size> size = sizeOnGrid(grid, start.tiles.size());
    if (!size)
        return Error(Fault::BadField, "start");
    Result<Rules> rules = choices.applyTo({.size = *size});
    if (rules && !rules->fitsWindow())
        return Error(Fault::BoardTooLarge, rules->size().text(), limits::side);
    return rules;
}

Result<Picture> pictureFromJson(const QJsonValue& value) {
    Picture picture;
    if (value.isUndefined() || value.isNull())
        return picture;
    if (value.toObject().contains("palette")) {
        const std::optional<PixelArt> art = paintingFromJson(value.toObject());
        return art ? Result<Picture>(Picture{.art = *art}) : Error(Fault::BadPicture);
    }
    std::string base64;
    if (auto error = readTexts(value.toObject(), {{"name", &picture.name}, {"data", &base64}}))
        return *error;
    const auto decoded = QByteArray::fromBase64Encoding(QByteArray::fromStdString(base64),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    picture.encoded = decoded.decoded.toStdString();
    if (!decoded || picture.isEmpty())
        return Error(Fault::BadPicture);
    return picture;
}

/// Other programs mean other things by the keys that came after version 1, such as "locked": true
/// for a level, or "moves": 7.
bool isMeantAsRule(std::string_view key, const QJsonValue& value) {
    if (key == "locked")
        return value.isString() || value.isArray();
    if (key == "grid" || key == "moves")
        return value != "square" && value != "any" &&
               !RuleChoices().set(key, value.toString().toStdString());
    return key != "size" && !isAppearanceKey(key) && !value.isUndefined();
}

/// Outside "rules", a rule would be skipped as any unknown key is.
std::optional<Error> checkNoRuleIn(const QJsonObject& json) {
    for (const std::string_view key : ruleKeys())
        if (isMeantAsRule(key, json[QString::fromUtf8(key)]))
            return Error(Fault::MisplacedRule, key);
    return std::nullopt;
}

Result<Puzzle> puzzleFromJson(const QJsonObject& json) {
    const bool anyColor = json["target"] == "same";
    const std::optional<WrittenRows> start = writtenRowsFromJson(json["start"]);
    const std::optional<WrittenRows> target =
        anyColor ? start : writtenRowsFromJson(json["target"]);
    if (!start || !target)
        return Error(Fault::BadField, start ? "target" : "start");
    const Result<Rules> rules = rulesFromJson(json["rules"], *start);
    if (!rules)
        return rules.error();
    for (const auto& [key, grid] : {std::pair{"start", start->grid}, {"target", target->grid}})
        if (grid && grid != rules->spec().grid)
            return Error(Fault::BadField, key);
    Result<Picture> picture = pictureFromJson(json["picture"]);
    if (!picture)
        return picture.error();

    Puzzle puzzle{.rules = *rules,
                  .start = rules->withLevers(start->tiles),
                  .target = anyColor ? rules->blank() : rules->withLevers(target->tiles),
                  .picture = std::move(*picture),
                  .anyColor = anyColor};
    if (const int dealt = valueNamed<int>(json["dealt"], dealtNames); dealt > 0)
        puzzle.dealtAs = static_cast<Difficulty>(dealt - 1);
    auto& [title, author, message, tip, story, tipNeeds] = puzzle.caption;
    tipNeeds = valueNamed<TipNeed>(json["tipNeeds"], tipNeedNames);
    // Version 1 had no tip or story, so whatever a file has there must not keep it from opening.
    tip = cutToLength(json["tip"].toString(), limits::messageLength).toStdString();
    story = cutToLength(json["story"].toString(), limits::messageLength).toStdString();
    const std::optional<Error> textError =
        readTexts(json, {{"title", &title}, {"author", &author}, {"message", &message}});
    for (const auto& error : {textError, checkNoRuleIn(json), rules->check(puzzle.start),
                              rules->check(puzzle.target), checkExtras(puzzle)})
        if (error)
            return *error;
    return puzzle;
}

Result<QJsonObject> readEmbeddedFile(const QString& text) {
    const EmbeddedJson found = findJsonObject(text);
    Result<QJsonObject> json = puzzleFormat.readIn(found.object);
    if (json && holdsPuzzleFile(found.before))
        return Error(Fault::SeveralPuzzleFiles, found.before.count('\n') + 1);
    if (json && holdsPuzzleFile(found.after))
        return Error(Fault::SeveralPuzzleFiles,
                     found.object.count('\n') + found.after.section('{', 0, 0).count('\n') + 1);
    return json;
}

} // namespace

bool holdsPuzzleFile(const QString& text) {
    // Word processors, spreadsheets and web pages each spoil the quotes in their own way.
    static const QRegularExpression mark(
        R"(\bformat((?:["'“”‘’\\]|&quot;)*+)\s*+:\s*+(?1)lightsout\b|)"
        R"(\bpuzzles(?1)\s*+:\s*+\[[\s>]*+\{)");
    static const QRegularExpression opening(R"(\A\s*+\{)");
    if (text.contains(opening) && (text.contains("\"format\"") || text.contains("\"puzzles\"") ||
                                   text.contains("\"description\"")))
        return true;
    const bool lostItsHead = text.contains("\"target\":") && text.count('}') > text.count('{');
    return lostItsHead || text.contains(mark);
}

QByteArray writePuzzleFile(const Pack& pack) {
    int oldest = 1; // so that earlier releases open what they can
    for (const Puzzle& puzzle : pack.puzzles)
        oldest = std::max(oldest, formatVersionFor(puzzle));
    return puzzleFormat.writeAs(oldest, packToJson(pack));
}

Result<Pack> readPuzzleFile(const QByteArray& bytes) {
    if (auto error = checkJsonSize(bytes))
        return *error;
    return readPuzzleFileIn(decodeText(bytes).text);
}

Result<Pack> readPuzzleFileIn(const QString& text) {
    Result<QJsonObject> json = puzzleFormat.readIn(text);
    if (!json && json.error().fault == Fault::BadJson)
        json = readEmbeddedFile(text);
    return json ? packFromJson(*json) : json.error();
}

QJsonObject packToJson(const Pack& pack) {
    QJsonArray puzzles;
    for (const Puzzle& puzzle : pack.puzzles)
        puzzles.append(puzzleToJson(puzzle));
    QJsonObject json{{"puzzles", puzzles}};
    insertText(json, "title", pack.title);
    insertText(json, "description", pack.description);
    insertText(json, "dedication", pack.greetings.dedication);
    insertText(json, "closing", pack.greetings.closing);
    insertText(json, "idea", ideaNames[static_cast<int>(pack.idea)]);
    return json;
}

Result<Pack> packFromJson(const QJsonObject& json) {
    Pack pack{.idea = valueNamed<LevelIdea>(json["idea"], ideaNames)};
    // Earlier releases had no greetings, so whatever a file has there must not keep it from
    // opening.
    pack.greetings = {
        cutToLength(json["dedication"].toString(), limits::messageLength).toStdString(),
        cutToLength(json["closing"].toString(), limits::messageLength).toStdString()};
    const std::optional<Error> textError =
        readTexts(json, {{"title", &pack.title}, {"description", &pack.description}});
    for (const auto& error :
         {textError, checkNoRuleIn(json), checkLength("title", pack.title, limits::titleLength),
          checkLength("description", pack.description, limits::messageLength)})
        if (error)
            return *error;
    const QJsonArray puzzles = json["puzzles"].toArray();
    if (puzzles.isEmpty())
        return Error(Fault::BadField, "puzzles");
    if (puzzles.size() > limits::puzzlesInPack)
        return Error(Fault::TooManyPuzzles, limits::puzzlesInPack);
    for (const QJsonValue value : puzzles) {
        Result<Puzzle> puzzle = puzzleFromJson(value.toObject());
        if (!puzzle) {
            Error error = puzzle.error();
            error.puzzle = puzzles.size() > 1 ? static_cast<int>(pack.puzzles.size()) + 1 : 0;
            return error;
        }
        pack.puzzles.push_back(std::move(*puzzle));
    }
    return pack;
}

std::optional<Error> checkExtras(const Puzzle& puzzle) {
    const auto& [name, encoded, art] = puzzle.picture;
    if (!name.empty() && std::ranges::count(bundledPictures(), name) == 0 &&
        std::ranges::count(levelOnlyPictures(), name) == 0)
        return Error(Fault::UnknownPicture, name);
    if (encoded.size() > limits::pictureBytes)
        return Error(Fault::TooManyBytes, limits::pictureBytes / limits::mebibyte);
    // Only PNG and JPEG are allowed, because an SVG could name other files.
    if (!encoded.empty() && !encoded.starts_with("\x89PNG") && !encoded.starts_with("\xff\xd8\xff"))
        return Error(Fault::BadPicture);
    if (auto error = checkLength("title", puzzle.caption.title, limits::titleLength))
        return error;
    if (auto error = checkLength("author", puzzle.caption.author, limits::titleLength))
        return error;
    if (auto error = checkLength("story", puzzle.caption.story, limits::messageLength))
        return error;
    return checkLength("message", puzzle.caption.message, limits::messageLength);
}

std::string identityOf(const Puzzle& puzzle) {
    std::string content;
    for (const auto& [key, text] : ruleTexts(puzzle.rules))
        if (!isAppearanceKey(key))
            content.append(key).append("=").append(text).append("\n");
    if (puzzle.anyColor)
        content += "same\n";
    content += puzzle.start.text() + '\n' + puzzle.target.text() + '\n' + puzzle.picture.name +
               '\n' + puzzle.picture.encoded;
    if (!puzzle.picture.art.isEmpty())
        content += QJsonDocument(paintingToJson(puzzle.picture.art))
                       .toJson(QJsonDocument::Compact)
                       .toStdString();
    return QCryptographicHash::hash(QByteArray::fromStdString(content), QCryptographicHash::Sha256)
        .left(10)
        .toHex()
        .toStdString();
}

} // namespace lightsout
