#include "desktop/ui/commands/table_builder.h"
#include "desktop/ui/engines/engines_dialog.h"
#include "desktop/ui/play/new_game.h"

namespace champion::ui {

void TableBuilder::options_menu() {
    using profile::Appearance;
    menu_ = Menu::options;
    add("sound", tr("&Sound"), "Ctrl+Shift+M", switches(SETTING(sound)));
    Behaviour speech = switches(SETTING(speech));
    speech.run = [&context = context_, flip = speech.run] {
        if (context.settings().speech || services::Speech::is_available()) {
            flip();
        } else {
            context.services.notices.tell(notice(
                phrase("Commands", "No voice"),
                phrase("Commands",
                       "Qt has no speech engine here. On Debian, install qt6-speech-flite-plugin "
                       "and start the program again.")));
        }
    };
    add("speech", tr("Spea&k Aloud"), "Ctrl+Shift+K", speech);
    coach_rows();
    add("premoves", tr("&Premoves"), {}, switches(SETTING(preferences.premoves)));
    add("touch-move", tr("&Touch-Move"), {}, switches(SETTING(preferences.touch_move)));
    add("always-queen", tr("Always Promote to &Queen"), {},
        switches(SETTING(preferences.always_queen)));
    separate();
    add("switch-sides", tr("S&witch Sides"), "Ctrl+T", sends(play::event::SwitchSides{}));
    add("opponent", tr("&Opponent…"), "Ctrl+L",
        of_place(PlaceCommand::change_opponent, tr("Go to Play first.")));
    add("engines", tr("&Engines…"), {}, always(show_engines_dialog));
    separate();
    const auto appearance = SETTING(appearance);
    add_to(Menu::appearance, "follow-desktop", tr("&Follow the Desktop"),
           chooses(appearance, Appearance::desktop));
    add_to(Menu::appearance, "light", tr("&Light"), chooses(appearance, Appearance::light));
    add_to(Menu::appearance, "dark", tr("&Dark"), chooses(appearance, Appearance::dark));
}

void TableBuilder::coach_rows() {
    const auto coaching = SETTING(preferences.coaching);
    const auto is_on = [&context = context_] {
        return context.settings().preferences.coaching != Coaching::off;
    };
    rows_.push_back(
        {Menu::coach, "coach", tr("Sw&itch the Coach On or Off"), "F4",
         always([is_on](const CommandContext& context) { switch_coach(context, !is_on()); })});
    rows_.push_back({Menu::coach});
    add_to(Menu::coach, "coach-off", tr("&Off"), chooses(coaching, Coaching::off));
    add_to(Menu::coach, "coach-warnings", tr("&Warn of Threats and Blunders"),
           chooses(coaching, Coaching::warnings));
    add_to(Menu::coach, "coach-comments", tr("&Comment on Every Move"),
           chooses(coaching, Coaching::comments));
    rows_.push_back({Menu::coach});
    add_to(Menu::coach, "coach-lines", tr("Give the &Lines in Notation"),
           switches(SETTING(preferences.wants_lines)));
    add_to(Menu::coach, "coach-notes", tr("Add Its &Notes in Analyse"),
           switches(SETTING(preferences.wants_coach_notes)));
    rows_.push_back({Menu::coach});
    const std::string ours = services::own_engine_name;
    add_to(Menu::coach, "judge-strongest", tr("Judge with the &Strongest Engine at Hand"),
           chooses(SETTING(judge), std::string()));
    add_to(Menu::coach, "judge-ours", tr("Judge with O&ur Own Engine"),
           chooses(SETTING(judge), ours));
    Behaviour other = always(show_engines_dialog);
    other.checked = [&context = context_, ours] {
        return !context.settings().judge.empty() && context.settings().judge != ours;
    };
    other.is_choice = true;
    add_to(Menu::coach, "judge-other", tr("Judge with &Another Engine…"), other);
}

} // namespace champion::ui
