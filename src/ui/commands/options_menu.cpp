#include "ui/commands/new_game.h"
#include "ui/commands/table_builder.h"

namespace champion::ui {

void TableBuilder::options_menu() {
    using platform::Appearance;
    menu_ = Menu::options;
    add("sound", tr("&Sound"), "Ctrl+Shift+M", switches(SETTING(sound)));
    Behaviour speech = switches(SETTING(speech));
    speech.run = [&desk = desk_, flip = speech.run] {
        if (desk.settings().speech || platform::Voice::is_available()) {
            flip();
        } else {
            desk.services.host.notify(play::notice(
                phrase("Commands", "No voice"),
                phrase("Commands",
                       "Qt has no speech engine here. On Debian, install qt6-speech-flite-plugin "
                       "and start the program again.")));
        }
    };
    add("speech", tr("Spea&k Aloud"), "Ctrl+Shift+K", speech);
    const auto coaching = SETTING(preferences.coaching);
    add_to(Menu::coach, "coach-off", tr("&Off"), chooses(coaching, play::Coaching::off));
    add_to(Menu::coach, "coach-warnings", tr("&Warn of Threats and Blunders"),
           chooses(coaching, play::Coaching::warnings));
    add_to(Menu::coach, "coach-comments", tr("&Comment on Every Move"),
           chooses(coaching, play::Coaching::comments));
    add("premoves", tr("&Premoves"), {}, switches(SETTING(preferences.premoves)));
    add("touch-move", tr("&Touch-Move"), {}, switches(SETTING(preferences.touch_move)));
    add("always-queen", tr("Always Promote to &Queen"), {},
        switches(SETTING(preferences.always_queen)));
    separate();
    add("switch-sides", tr("S&witch Sides"), "Ctrl+T", sends(play::event::SwitchSides{}));
    add("opponent", tr("&Opponent…"), "Ctrl+L", in_play(offer_other_opponent));
    separate();
    const auto appearance = SETTING(appearance);
    add_to(Menu::appearance, "follow-desktop", tr("&Follow the Desktop"),
           chooses(appearance, Appearance::desktop));
    add_to(Menu::appearance, "light", tr("&Light"), chooses(appearance, Appearance::light));
    add_to(Menu::appearance, "dark", tr("&Dark"), chooses(appearance, Appearance::dark));
}

} // namespace champion::ui
