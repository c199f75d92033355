#include "activities/train/builder_task.h"

#include "activities/train/buttons.h"
#include "chess/game/comment.h"
#include "chess/openings/openings.h"

#include <algorithm>

namespace champion::train {

BuilderTask::BuilderTask(TrainContext& context, const event::OpenRepertoire& start)
    : Task(context.tasks), context_(context) {
    stand_at(start.line, start.side);
    describe(start.remark);
}

board::BoardState BuilderTask::board_state() const {
    board::BoardState state = Task::board_state();
    const auto meaning =
        position().turn() == seen_by() ? Arrow::Meaning::drawn : Arrow::Meaning::advice;
    for (const repertoire::Entry& each : repertoire().moves_in(position())) {
        state.marks.arrows.push_back({each.move.from(), each.move.landing(), meaning});
    }
    return state;
}

const repertoire::Entry* BuilderTask::entry() const {
    return line().moves().empty() ? nullptr
                                  : repertoire().entry(before_last_move(), line().moves().back());
}

bool BuilderTask::has_new_moves() const {
    Position at = line().start();
    return std::ranges::any_of(line().moves(), [&](Move move) {
        return repertoire().entry(std::exchange(at, at.after(move)), move) == nullptr;
    });
}

const repertoire::UnsoundMove* BuilderTask::unsound() const {
    for (const repertoire::UnsoundMove& each : context_.unsound[seen_by()]) {
        if (each.branch.line.position().after(each.branch.move).key() == position().key()) {
            return &each;
        }
    }
    return nullptr;
}

const coach::Remark* BuilderTask::remark() const {
    return unsound() != nullptr ? &unsound()->appraisal.remark : nullptr;
}

Message BuilderTask::guidance() const {
    std::vector<Message> moves;
    for (const repertoire::Entry& each : repertoire().moves_in(position())) {
        moves.push_back(Message::verbatim(write_move(position(), each.move, context_.style)));
    }
    if (position().turn() == seen_by()) {
        return moves.empty()
                   ? phrase("Repertoire", "You have no move here yet. Play the one that you want.")
                   : phrase("Repertoire", "You play %1 here.").with(moves.front());
    }
    return moves.empty() ? phrase("Repertoire", "Play a move that you want to be ready for.")
                         : phrase("Repertoire", "You are ready for %1.").with(listed(moves));
}

/// A study's paragraph does not fit the field in which notes are typed.
Message BuilderTask::long_note() const {
    constexpr std::size_t fits_the_field = 40;
    const std::string words = entry() != nullptr ? words_in(entry()->note) : "";
    return words.size() > fits_the_field ? phrase("Repertoire", "Your note: %1").with(words)
                                         : Message();
}

void BuilderTask::describe(Message remark) {
    remark_ = std::move(remark);
    describe_again();
}

void BuilderTask::describe_again() {
    const openings::Opening* opening = openings::opening_of(line());
    Card card{Card::Tone::plain,
              opening != nullptr ? Message::verbatim(opening->name)
                                 : phrase("Repertoire", "Your repertoire"),
              remark_ + guidance() + long_note()};
    if (const repertoire::UnsoundMove* warning = unsound()) {
        card = coach_card(phrase("Repertoire", "%1 is unsound")
                              .with(numbered_move(warning->branch.line.position(),
                                                  warning->branch.move, context_.style)),
                          warning->appraisal.remark, Card::Tone::warning);
        card.lesson.clear();
    }
    if (has_new_moves()) {
        card.buttons.insert(card.buttons.begin(), TrainButton::add_line);
    } else if (entry() != nullptr) {
        if (position().turn() != seen_by() &&
            entry() != repertoire().moves_in(before_last_move()).data()) {
            card.buttons.emplace_back(TrainButton::make_first);
        }
        card.buttons.emplace_back(TrainButton::remove_move);
    }
    if (before_change_) {
        card.buttons.emplace_back(TrainButton::undo);
    }
    say(card);
}

void BuilderTask::take_move(Move move) {
    if (line().moves().size() >= repertoire::Repertoire::longest_line) {
        describe(phrase("Repertoire", "A line cannot be longer than this."));
        return;
    }
    play(move);
    check_last_move();
    describe();
}

void BuilderTask::check_last_move() {
    audit_.reset();
    if (position().turn() != seen_by() && unsound() == nullptr) {
        const repertoire::Branch branch{line().first(line().moves().size() - 1),
                                        line().moves().back()};
        ask_about(*audit_.emplace(std::span(&branch, 1), context_.pupil(seen_by())).question());
    }
}

void BuilderTask::on_answer(const analysis::Info& info) {
    if (!audit_) {
        return;
    }
    audit_->hear(on_usual_scale(info));
    if (const auto question = audit_->question()) {
        ask_about(*question);
    } else if (!audit_->unsound().empty()) {
        context_.unsound[seen_by()].push_back(audit_->unsound().front());
        describe();
    }
}

repertoire::Repertoire& BuilderTask::edit() {
    before_change_ = repertoire();
    return context_.edit_repertoire(seen_by());
}

void BuilderTask::take_button(const Button& button) {
    Message remark;
    if (button == TrainButton::add_line) {
        edit().add(line());
        remark = phrase("Repertoire", "Added.");
    } else if (button == TrainButton::make_first) {
        edit().make_first(before_last_move(), line().moves().back());
    } else if (button == TrainButton::remove_move) {
        edit().remove(before_last_move(), line().moves().back());
        take_back_to(line().moves().size() - 1);
        remark = phrase("Repertoire", "Removed, with all that followed it.");
    } else if (button == TrainButton::undo) {
        context_.edit_repertoire(seen_by()) = *std::exchange(before_change_, std::nullopt);
        remark = phrase("Repertoire", "Undone. Positions in your repertoire: %1.")
                     .with(repertoire().count_positions());
    }
    describe(remark);
}

void BuilderTask::add_lines(const event::AddLines& more) {
    const std::size_t before = repertoire().count_positions();
    edit().add(more.lines);
    describe(
        phrase("Repertoire", "Positions added: %1.").with(repertoire().count_positions() - before) +
        more.remark);
}

void BuilderTask::write_note(std::string_view words) {
    if (const repertoire::Entry* old = entry();
        old != nullptr && with_words(old->note, words) != old->note) {
        std::string note = with_words(old->note, words);
        before_change_.reset(); // To undo an earlier change would now take the note with it.
        context_.edit_repertoire(seen_by()).set_note(before_last_move(), line().moves().back(),
                                                     std::move(note));
        describe();
    }
}

bool BuilderTask::can_step(input::Step step) const {
    return direction_of(step) < 0
               ? !line().moves().empty()
               : !repertoire().moves_in(position()).empty() &&
                     line().moves().size() < repertoire::Repertoire::longest_line;
}

void BuilderTask::step(input::Step step) {
    Line there = line();
    const bool goes_all_the_way = step == input::Step::first || step == input::Step::last;
    for (bool goes_on = true; goes_on && can_step(step); goes_on = goes_all_the_way) {
        if (direction_of(step) < 0) {
            there = there.first(there.moves().size() - 1);
        } else {
            there.play(repertoire().moves_in(position()).front().move);
        }
        stand_at(there, seen_by());
    }
    describe();
}

} // namespace champion::train
