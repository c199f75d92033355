#include "desktop/ui/dialogs/swatch_artist.h"

#include "desktop/ui/dialogs/swatch_row.h"
#include "graphics/view/background.h"

#include <QPainter>

namespace champion::ui {

QImage SwatchArtist::preview(view::BoardView& view, const view::Look& look, QSize size) const {
    const board::Scene scene{.resting = Placement::starting(), .coordinates = size.width() > 300};
    return picture_of(view, {look, scene, size, pixel_ratio_});
}

QImage SwatchArtist::swatch(view::BoardView& view, const view::Look& look, LookPart part) const {
    if (part == &board::Look::board || part == &board::Look::flat_board) {
        return corner_of_board(view, look);
    }
    return part == &board::Look::background ? background(view, look) : two_pieces(view, look);
}

QImage SwatchArtist::corner_of_board(view::BoardView& view, const view::Look& look) const {
    constexpr QSize size = SwatchRow::picture_size;
    const QImage whole = picture_of(
        view,
        {look, {.coordinates = false}, is_flat_ ? QSize(200, 200) : QSize(230, 190), pixel_ratio_});
    const QPoint corner(is_flat_ ? 0 : whole.width() / 16,
                        whole.height() - qRound((size.height() + 4) * pixel_ratio_));
    return whole.copy({corner, size * pixel_ratio_});
}

QImage SwatchArtist::background(view::BoardView& view, const view::Look& look) const {
    constexpr QSize size = SwatchRow::picture_size;
    if (look.background == "picture" && look.own_picture.isNull()) {
        QImage swatch = blank(theme_.raised);
        QPainter painter(&swatch);
        painter.setPen(theme_.muted);
        painter.scale(pixel_ratio_, pixel_ratio_);
        painter.drawText(QRect(QPoint(), size), Qt::AlignCenter, tr("Picture…"));
        painter.end();
        return swatch;
    }
    const board::Scene from_afar{.viewpoint = {.elevation = 32, .zoom = 0.55f},
                                 .coordinates = false};
    return is_flat_ ? view::draw_background(look, size * pixel_ratio_)
                    : picture_of(view, {look, from_afar, size, pixel_ratio_});
}

QImage SwatchArtist::two_pieces(view::BoardView& view, const view::Look& look) const {
    view.set_look(look);
    QImage swatch = blank(dark_theme().chip);
    const int side = swatch.height() * (is_flat_ ? 4 : 5) / 5;
    const int top = (swatch.height() - side) / 2;
    QPainter painter(&swatch);
    painter.drawImage(swatch.width() * 28 / 100 - side / 2, top,
                      view.portrait({Color::white, Role::queen}, side));
    painter.drawImage(swatch.width() * 72 / 100 - side / 2, top,
                      view.portrait({Color::black, Role::knight}, side));
    painter.end();
    return swatch;
}

QImage SwatchArtist::blank(const QColor& colour) const {
    QImage swatch(SwatchRow::picture_size * pixel_ratio_, QImage::Format_RGB32);
    swatch.fill(colour);
    return swatch;
}

} // namespace champion::ui
