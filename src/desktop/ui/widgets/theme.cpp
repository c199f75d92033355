#include "desktop/ui/widgets/theme.h"

#include "core/os/places.h"
#include "core/os/session.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/style_sheet.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPainter>
#include <QStyle>

namespace champion::ui {
namespace {

Theme theme_in_force = dark_theme();

/// With no desktop to follow, the dark theme suits the board best.
bool desktop_is_dark() {
    static const bool dark =
        !os::has_desktop() || QApplication::palette().window().color().lightness() < 128;
    return dark;
}

} // namespace

Theme dark_theme() {
    return {.window = 0x171c1e,
            .panel = 0x1d2325,
            .raised = 0x242b2e,
            .selected = 0x3a464b,
            .line = 0x313a3e,
            .text = 0xeeebe3,
            .muted = 0xb0b9bb,
            .accent = 0xe0bb72,
            .on_accent = 0x1d1708,
            .advice = 0x93d3a2,
            .advice_fill = 0x25302b,
            .warning = 0xf4a58c,
            .warning_fill = 0x382826,
            .result_fill = 0x332e22,
            .chip = 0x8a979b,
            .inaccuracy = 0x8ec5ea,
            .mistake = 0xf2b552,
            .blunder = 0xff9486};
}

Theme light_theme() {
    return {.window = 0xefece4,
            .panel = 0xfbfaf6,
            .raised = 0xffffff,
            .selected = 0xdcd7c8,
            .line = 0xd3cebf,
            .text = 0x1f2526,
            .muted = 0x515a5c,
            .accent = 0x78530a,
            .on_accent = 0xffffff,
            .advice = 0x1f6636,
            .advice_fill = 0xe2f0e2,
            .warning = 0x9c3214,
            .warning_fill = 0xfae5dc,
            .result_fill = 0xf8edcf,
            .chip = 0xc5c0b2,
            .inaccuracy = 0x1a5a8a,
            .mistake = 0x854a00,
            .blunder = 0xad1f14};
}

const Theme& theme() {
    return theme_in_force;
}

void load_installed_fonts() {
    const QDir folder(path_text(os::installed_files() / "fonts"));
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
}

QFont font_for(Type type) {
    struct Face {
        int pixels;
        QFont::Weight weight;
    };
    constexpr Table<Type, Face, 7> faces{{{{11, QFont::DemiBold},
                                           {13, QFont::DemiBold},
                                           {12, QFont::Normal},
                                           {14, QFont::Normal},
                                           {14, QFont::DemiBold},
                                           {17, QFont::DemiBold},
                                           {24, QFont::Medium}}}};
    QFont font("Inter");
    font.setPixelSize(faces[type].pixels);
    font.setWeight(faces[type].weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    if (type == Type::caption) {
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::AbsoluteSpacing, 0.7);
    }
    return font;
}

void use_appearance(profile::Appearance appearance) {
    const bool is_first_use = qApp->styleSheet().isEmpty();
    if (is_first_use) { // Some of the systems' own styles are light whatever the desktop is.
        QApplication::setStyle("Fusion");
        QApplication::setCursorFlashTime(0); // A blinking cursor would never let the window rest.
    }
    const bool follows_dark = desktop_is_dark();
    const bool dark = appearance == profile::Appearance::desktop
                          ? follows_dark
                          : appearance == profile::Appearance::dark;
    const Theme wanted = dark ? dark_theme() : light_theme();
    if (!is_first_use && wanted.window == theme_in_force.window) {
        return;
    }
    theme_in_force = wanted;
    qApp->setStyleSheet({}); // To replace a sheet, Qt restyles a widget once for each ancestor.
    QApplication::setPalette(palette_of(wanted));
    qApp->setStyleSheet(style_sheet_of(wanted));
    if (is_first_use) { // After the style, which brings in the system's fonts for menus and lists.
        QApplication::setFont(font_for(Type::body));
    }
}

void paint_tile(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& border,
                qreal border_width) {
    const qreal inset = border.alpha() > 0 ? border_width / 2 : 0;
    const qreal radius = std::min<qreal>(corner_radius, area.height() / 4.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(border, border_width));
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius);
}

} // namespace champion::ui
