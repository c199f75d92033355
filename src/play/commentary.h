// The coach at a casual game. It asks an engine of its own, so the game never waits for it.
#pragma once

#include "coach/appraisal.h"
#include "play/card.h"
#include "play/effects.h"

namespace champion::play {

class Commentary {
public:
    struct Situation {
        const Line& game;
        Variant variant;
        coach::Pupil pupil;
        Coaching coaching;
        bool is_persons_turn;
    };

    /// A person has just made the game's last move.
    void note_move(const Line& game);
    void ask_about_threat() { threat_ = {.is_asked = true}; }

    /// Drops what it has said. What follows is about another position.
    void forget();

    /// Says no more until the next move.
    void hush();

    void hear(const uci::Answer& answer);
    void hear_of_failure();

    /// After every event: works out what can be said, and asks for what is still needed.
    void follow(const Situation& situation, Effects& effects);

    const std::optional<Card>& card() const { return card_; }

    /// What the card's "Show me" shows.
    const coach::Remark& remark() const { return remark_; }

    /// How many plies stood before the move that the card offers to take back.
    std::optional<std::size_t> regretted_ply() const;

private:
    struct Threat {
        bool is_asked = false;
        std::optional<Key> position; // Once it has been looked for there.
        std::optional<coach::Remark> remark;
    };

    /// Null while it is being sought.
    const uci::Info* opinion_of(const Line& game, const Situation& situation, Effects& effects);
    void judge_move(const Situation& situation, Effects& effects);
    void seek_threat(const Situation& situation, Effects& effects);
    std::optional<Card> card_on_move(const Situation& situation);
    std::optional<Card> card_on_threat(const Situation& situation);

    std::map<Key, uci::Info> opinions_;
    std::optional<Key> sought_;
    std::uint64_t ticket_ = 0;
    bool has_failed_ = false;
    bool is_hushed_ = false;

    std::optional<Line> moved_; // Up to and with the person's last move.
    std::optional<coach::Appraisal> appraisal_;
    Threat threat_;

    std::optional<Card> card_;
    coach::Remark remark_;
};

} // namespace champion::play
