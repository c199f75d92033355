#include "desktop/ui/board/looks.h"

#include <QGuiApplication>
#include <QScreen>

namespace champion::ui {

bool display_has_few_colours() {
    const QScreen* screen = QGuiApplication::primaryScreen();
    return screen != nullptr && screen->depth() <= 16;
}

view::Look look_of(const services::Settings& settings) {
    view::Look look{settings.look};
    look.plain = settings.plain == services::Plain::automatic
                     ? display_has_few_colours()
                     : settings.plain == services::Plain::on;
    return look;
}

view::Look look_in_force(services::Services& services) {
    view::Look look = look_of(services.settings.get());
    look.own_picture = services.pictures.get(look.background == "picture" ? look.picture : "");
    return look;
}

} // namespace champion::ui
