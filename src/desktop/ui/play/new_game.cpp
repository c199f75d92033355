#include "desktop/ui/play/new_game.h"

#include "activities/play/starts.h"
#include "chess/notation/fen.h"
#include "chess/rules/names.h"
#include "core/base/random.h"
#include "desktop/ui/play/new_game_dialog.h"
#include "desktop/ui/play/opponent_dialog.h"

namespace champion::ui {
namespace {

void remember_seating(const CommandContext& context, const play::Seating& seating) {
    context.services.settings.change([&](profile::Settings& settings) {
        settings.seating = seating;
        if (!seating.engine.empty() && std::ranges::count(settings.engines, seating.engine) == 0) {
            settings.engines.push_back(seating.engine);
        }
    });
}

/// `seating` with the user's own names in place of those that came with an opened file.
play::Seating without_borrowed_names(const CommandContext& context, play::Seating seating) {
    const play::Seating& usual = context.settings().seating;
    const auto& borrowed = context.match().seating().names;
    const bool same_opponent = seating.against_computer == usual.against_computer;
    const std::array own{usual.names[0], same_opponent ? usual.names[1] : ""};
    for (std::size_t player = 0; player < own.size(); ++player) {
        std::string& name = seating.names[player];
        if (context.match().live_game().record().has_borrowed_names &&
            (name.empty() || std::ranges::count(borrowed, name) > 0)) {
            name = own[player];
        }
    }
    return seating;
}

void start_game(const CommandContext& context, const StartForm::Start& start,
                const play::Seating& seating, const play::Conditions& conditions) {
    context.services.host.begin(
        play::after_opening(play::new_record(start.position, start.variant, seating,
                                             profile::todays_date(), conditions),
                            start.moves));
}

/// At time odds, each player keeps their own time whatever their colour.
play::Conditions with_clocks_swapped(play::Conditions conditions, bool swapped) {
    if (swapped) {
        std::swap(conditions.clocks[Color::white], conditions.clocks[Color::black]);
    }
    return conditions;
}

void offer_game(const CommandContext& context, const std::optional<Position>& start) {
    play::Seating usual = context.settings().seating;
    usual.first_player = start ? start->turn() : usual.first_player;
    auto* dialog = new NewGameDialog(usual, context.services.settings, context.services.roster,
                                     !start, context.match().is_in_progress(), &context.window);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&context, dialog, start] {
        Random random = Random::unpredictable();
        play::Seating seating = dialog->seating();
        remember_seating(context, seating);
        seating.first_player =
            dialog->wants_random_colour() ? random.pick(both_colors) : seating.first_player;
        context.services.settings.change([&](profile::Settings& settings) {
            settings.conditions = dialog->conditions();
            settings.preferences.coaching = dialog->coaching();
        });
        const play::Conditions conditions =
            with_clocks_swapped(dialog->conditions(), seating.first_player == Color::black);
        const auto chosen = start ? StartForm::Start{*start, variant_needed_by(*start)}
                                  : dialog->start_form().start(seating.first_player, random);
        start_game(context, chosen.value_or(StartForm::Start()), seating, conditions);
    });
    dialog->open();
}

} // namespace

play::Record usual_game(const profile::Settings& settings) {
    const play::Seating seating = play::rematched(settings.seating, settings.rating);
    return play::new_record(
        Position(), Variant::standard, seating, profile::todays_date(),
        with_clocks_swapped(settings.conditions, seating.first_player == Color::black));
}

void offer_new_game(const CommandContext& context) {
    offer_game(context, std::nullopt);
}

void offer_game_from(const CommandContext& context, const Position& start) {
    offer_game(context, start);
}

void start_rematch(const CommandContext& context) {
    const Game& game = context.match().game();
    play::Seating seating = without_borrowed_names(context, context.match().seating());
    const std::vector<Move> opening = play::opening_moves_of(context.match().live_game().record());
    // From an opening or a position that was set up, the point is to try the same side again.
    const bool was_set_up =
        !opening.empty() || (game.variant == Variant::standard && game.tree.start() != Position());
    seating.first_player = was_set_up ? seating.first_player : ~seating.first_player;
    start_game(context, {game.tree.start(), game.variant, opening},
               play::rematched(seating, context.settings().rating),
               with_clocks_swapped(context.match().live_game().record().conditions, !was_set_up));
    if (!was_set_up && seating.against_computer && !context.match().permissions().is_strict()) {
        context.services.notices.tell(
            notice(phrase("Match", "Rematch"),
                   phrase("Match", "You have %1 this time.").with(name_of(seating.first_player))));
    }
}

void remember_level(const CommandContext& context, int level) {
    const play::Seating& usual = context.settings().seating;
    remember_seating(context, play::against_level(usual, level, usual.first_player));
}

void start_game_at_level(const CommandContext& context, int level) {
    remember_level(context, level);
    const play::Seating seating = without_borrowed_names(context, context.match().seating());
    start_game(context, {}, play::against_level(seating, level, seating.first_player),
               context.match().live_game().record().conditions);
}

void start_coached_game(const CommandContext& context, int level) {
    switch_coach(context, true);
    const bool leaves_a_game = context.match().is_in_progress();
    const play::Seating seating{.names = {context.settings().seating.names[0], ""}};
    start_game(context, {}, play::against_level(seating, level, Color::white), {});
    context.services.notices.tell(notice(
        phrase("Welcome", "Coach"),
        phrase("Welcome",
               "You have White, against level %1. Move a piece, and I will warn you of any danger.")
                .with(level) +
            (leaves_a_game ? phrase("Welcome", "The game that you left is kept in Games.")
                           : Message()),
        Card::Tone::advice));
}

void switch_coach(const CommandContext& context, bool on) {
    context.services.settings.change([on](profile::Settings& settings) {
        Coaching& coaching = settings.preferences.coaching;
        settings.coaching_when_on =
            coaching == Coaching::off ? settings.coaching_when_on : coaching;
        coaching = on ? std::max(settings.coaching_when_on, Coaching::warnings) : Coaching::off;
    });
}

void offer_other_opponent(const CommandContext& context) {
    auto* dialog = new OpponentDialog(
        context.match().seating(), context.match().live_game().record().has_borrowed_names,
        context.services.settings, context.services.roster, &context.window);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&context, dialog] {
        remember_seating(context, without_borrowed_names(context, dialog->seating()));
        context.services.host.send(play::event::Reseat{dialog->seating()});
    });
    dialog->open();
}

} // namespace champion::ui
