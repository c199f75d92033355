#include "desktop/ui/board/looks.h"

#include <QGuiApplication>
#include <QScreen>

namespace champion::ui {

bool display_has_few_colours() {
    const QScreen* screen = QGuiApplication::primaryScreen();
    return screen != nullptr && screen->depth() <= 16;
}

view::Look look_of(const profile::Settings& settings) {
    view::Look look{settings.look};
    look.plain = settings.plain == profile::Plain::automatic ? display_has_few_colours()
                                                             : settings.plain == profile::Plain::on;
    return look;
}

view::Look look_in_force(const profile::Settings& settings, services::PictureStore& pictures) {
    view::Look look = look_of(settings);
    look.own_picture = pictures.get(look.background == "picture" ? look.picture : "");
    return look;
}

} // namespace champion::ui
