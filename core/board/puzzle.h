#pragma once

#include "core/board/pixel_art.h"
#include "core/board/rules.h"

namespace lightsout {

/// What lit tiles uncover: one of the bundled pictures, a photo or a painting.
struct Picture {
    std::string name{};    // the name of a bundled picture
    std::string encoded{}; // PNG or JPEG bytes

    PixelArt art{};

    bool isEmpty() const { return name.empty() && !isOwn(); }
    /// Whether it is a designer's own, and travels with the puzzle.
    bool isOwn() const { return !encoded.empty() || !art.isEmpty(); }
    bool operator==(const Picture&) const = default;
};

/// What a tip speaks of that the window has, but a web page may lack.
enum class TipNeed { Nothing, Table, Nudge, RightClick, Drag, Pointing };

/// The words that come with a puzzle, in UTF-8. They are no part of its identity.
struct Caption {
    std::string title{};
    std::string author{};
    std::string message{};               // shown on winning
    std::string tip{};                   // shown while playing; a share code leaves it out
    std::string story{};                 // shown before play
    TipNeed tipNeeds = TipNeed::Nothing; // without a tip, what its pack's description needs

    bool operator==(const Caption&) const = default;
};

enum class Difficulty { Easy, Medium, Hard, Expert };

enum class Goal { AllOff, AllOn, Reveal, Match, Same };

/// The target board for a goal. Only Match uses `pattern`, and is blank without one.
inline Board targetFor(Goal goal, const Rules& rules, const std::optional<Board>& pattern = {}) {
    if (goal == Goal::Match && pattern)
        return *pattern;
    return goal == Goal::AllOn || goal == Goal::Reveal ? rules.allOn() : rules.blank();
}

struct Puzzle {
    Rules rules{};
    Board start = rules.blank();
    Board target = rules.blank();
    Picture picture{};
    Caption caption{};

    /// Whether a board all of any one colour wins. The target is then blank, only one of those.
    bool anyColor = false;
    /// How hard Design keeps the start, which it deals anew when it must. Nullopt if the start is
    /// dark, or was set by hand.
    std::optional<Difficulty> dealtAs{};

    bool isWonBy(const Board& board) const {
        return anyColor ? board == rules.filled(board.highest()) : board == target;
    }

    Goal goal() const {
        if (anyColor)
            return Goal::Same;
        if (target.isBlank())
            return Goal::AllOff;
        if (target != rules.allOn())
            return Goal::Match;
        return picture.isEmpty() ? Goal::AllOn : Goal::Reveal;
    }

    /// Whether the goal is a drawing that shows only at the win. Until then the lights mark the
    /// tiles that differ from it, which cannot be done where they also say what can be pressed.
    bool hidesGoal() const { return rules.spec().appearance.hidesDrawing && canHideGoal(); }
    bool canHideGoal() const {
        return goal() == Goal::Match && picture.isEmpty() && !rules.isOrdered();
    }
    /// Whether the win shows a photo, a painting, a message or a drawing.
    bool hasSurprise() const { return !caption.message.empty() || picture.isOwn() || hidesGoal(); }
    /// The title as it may be shown before the win. It would give a hidden picture away.
    std::string titleBeforeWin() const {
        return picture.isEmpty() && !hidesGoal() ? caption.title : "";
    }
    /// Whether the rules and the goal, which a share code holds, are partly hidden from the player.
    bool hasSecretRulesOrGoal() const { return rules.hidesWires() || hidesGoal(); }
    /// Whether the goal is a drawing that the player is shown.
    bool showsGoal() const { return goal() == Goal::Match && !showsDifferences(); }
    /// Whether the picture shows only at the win. Locks are reasoned about on plain lamps, where
    /// dark is right, and a picture on the tiles would hide that.
    bool keepsPictureForWin() const {
        return !picture.isEmpty() && rules.hasLocks() && !rules.isOrdered() && !anyColor;
    }
    /// Whether the player sees a light on each tile that differs from the goal, and turns them off.
    bool showsDifferences() const { return hidesGoal() || keepsPictureForWin(); }
    /// The lights that the player sees for a board that is not won.
    Board asSeen(const Board& board) const {
        return showsDifferences() ? difference(target, board, rules.colors()) : board;
    }
    /// The puzzle as the player sees it before the win. The same presses solve it.
    Puzzle asSeen() const {
        return showsDifferences() ? Puzzle{rules, asSeen(start), rules.blank(), {}, caption}
                                  : *this;
    }

    /// What the presses must add to each tile.
    Board change() const { return difference(start, target, rules.colors()); }

    bool operator==(const Puzzle&) const = default;
};

/// What a pack of levels teaches, where its boards alone do not say.
enum class LevelIdea {
    Plain,    // the simplest technique that wins the board
    Chasing,  // a chase, even where the shapes are plain to see
    Symmetry, // twins are pressed alike
    Tags      // a chain, however short, comes before a comparison of lamps
};

/// The words that open and close a gift.
struct Greetings {
    std::string dedication{}; // shown before the first puzzle
    std::string closing{};    // shown once all are won

    bool operator==(const Greetings&) const = default;
};

/// Puzzles in the order in which they are meant to be played.
struct Pack {
    std::string title{};
    std::string description{};
    std::vector<Puzzle> puzzles{};
    LevelIdea idea = LevelIdea::Plain;
    Greetings greetings{};

    bool operator==(const Pack&) const = default;
};

} // namespace lightsout
