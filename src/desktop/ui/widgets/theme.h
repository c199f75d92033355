// The window's colours, spacing and type, light and dark. Every text colour has a contrast of 4.5:1
// or more against each background that it is used on.
#pragma once

#include "storage/profile/settings.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace champion::ui {

struct Theme {
    QColor window;
    QColor panel;    ///< Lists and fields.
    QColor raised;   ///< Cards and buttons.
    QColor selected; ///< Also what the pointer is over.
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor on_accent;
    QColor advice;
    QColor advice_fill;
    QColor warning;
    QColor warning_fill;
    QColor result_fill;
    QColor chip; ///< A middle tone, on which pieces of both colours can be seen.
    QColor inaccuracy;
    QColor mistake;
    QColor blunder;
};

inline constexpr int panel_margin = 16;
inline constexpr int gap = 12;
inline constexpr int corner_radius = 8;

enum class Type : std::uint8_t { caption, label, small, body, strong, title, timer };
QFont font_for(Type type);

/// On Windows our typefaces come with the program. On Linux they are packages, and this finds none.
void load_installed_fonts();

Theme dark_theme();
Theme light_theme();

/// The one in force.
const Theme& theme();

/// Restyles the whole application, if that makes a difference.
void use_appearance(profile::Appearance appearance);

/// A rounded rectangle whose border, if it has one, lies inside `area`.
void paint_tile(QPainter& painter, const QRectF& area, const QColor& fill,
                const QColor& border = Qt::transparent, qreal border_width = 1);

} // namespace champion::ui
