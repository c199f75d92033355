#include "desktop/ui/widgets/style_sheet.h"

namespace champion::ui {

QPalette palette_of(const Theme& theme) {
    QPalette palette(theme.raised, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        QColor faded = theme.muted;
        faded.setAlpha(130);
        palette.setColor(QPalette::Disabled, role, faded);
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.raised);
    palette.setColor(QPalette::ToolTipBase, theme.raised);
    palette.setColor(QPalette::Highlight, theme.selected);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::Mid, theme.line);
    return palette;
}

QString style_sheet_of(const Theme& theme) {
    QString sheet = R"(
        QDialog { border: 1px solid @line; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QMenuBar { background: @window; color: @text; padding: 1px 6px; }
        QMenuBar::item { padding: 4px 10px; border-radius: 5px; background: transparent; }
        QMenuBar::item:selected, QMenu::item:selected { background: @selected; }
        QMenu { background: @raised; color: @text; border: 1px solid @line; padding: 5px; }
        QMenu::item { padding: 5px 22px 5px 12px; border-radius: 5px; }
        QMenu::item:disabled { color: @faded; }
        QMenu::separator { height: 1px; background: @line; margin: 5px 8px; }
        QMenu::indicator { left: 6px; width: 12px; height: 12px; }
        QPushButton { background: @raised; color: @text; border: 1px solid @raised;
                      border-radius: 7px; padding: 8px 14px; font-weight: 500; outline: none; }
        QPushButton:hover, QPushButton:checked { background: @selected; }
        QPushButton:checked { border-color: @accent; }
        QPushButton:focus { border-color: @muted; }
        QPushButton[primary="true"] { background: @accent; color: @on_accent; font-weight: 600; }
        QPushButton[primary="true"]:focus { border-color: @text; }
        QPushButton:disabled { background: @panel; color: @faded; border-color: @panel; }
        QPushButton[outlined="true"] { border-color: @selected; }
        QPushButton[outlined="true"]:focus { border-color: @muted; }
        QPushButton[tight="true"] { padding: 8px 2px; }
        QPushButton[tab="true"] { background: transparent; border-color: transparent; color: @muted;
                                  padding: 3px 12px; }
        QPushButton[tab="true"]:hover { color: @text; }
        QPushButton[tab="true"]:checked { background: @selected; color: @text; }
        QPushButton[tab="true"]:focus { border-color: @muted; }
        QPushButton[page="true"] { background: transparent; border-color: transparent; color: @muted;
                                   padding: 5px 1px; font-size: 13px; }
        QPushButton[page="true"]:hover { color: @text; }
        QPushButton[page="true"]:checked { background: @selected; color: @text; }
        QPushButton[page="true"]:focus { border-color: @muted; }
        QPushButton[sign="true"] { padding: 5px 8px; font-weight: 600; }
        QToolButton[raised="true"] { background: @raised; padding: 3px; }
        QPlainTextEdit { background: @panel; color: @text; border: 1px solid @line; border-radius: 7px; padding: 2px 6px;
                         selection-background-color: @selected; selection-color: @text; }
        QPlainTextEdit:focus { border-color: @muted; }
        QPushButton[link="true"] { background: transparent; border-color: transparent;
                                   color: @accent; padding: 2px 0; border-radius: 3px; }
        QPushButton[link="true"]:hover, QPushButton[link="true"]:focus { text-decoration: underline; }
        QPushButton[low="true"] { padding-top: 4px; padding-bottom: 4px; font-size: 13px; }
        QPushButton[low="true"][primary="true"] { padding-left: 10px; padding-right: 10px; }
        QPushButton[chip="true"] { background: transparent; border-color: @selected; border-radius: 12px;
                                   color: @muted; padding: 4px 10px; font-size: 12px; font-weight: 400; }
        QPushButton[chip="true"]:hover, QPushButton[chip="true"]:focus { background: @raised; color: @text; }
        QPushButton[chip="true"]:disabled { color: @faded; border-color: @line; }
        QPushButton[lit="true"], QPushButton[lit="true"]:hover { border-color: @accent; color: @accent; }
        QToolButton[flat="true"] { border: 1px solid transparent; border-radius: 6px; }
        QToolButton[flat="true"]:hover, QToolButton[flat="true"]:checked { background: @selected; }
        QToolButton[flat="true"]:focus { border-color: @muted; }
        QToolButton[swatch="true"] { border: 2px solid transparent; border-radius: 6px; padding: 1px; }
        QToolButton[swatch="true"]:hover { border-color: @selected; }
        QToolButton[swatch="true"]:checked { border-color: @accent; }
        QToolButton[swatch="true"]:focus { border-color: @text; }
        QLineEdit { background: @panel; color: @text; border: 1px solid @line; border-radius: 7px;
                    padding: 8px 10px; selection-background-color: @selected; selection-color: @text; }
        QLineEdit[bare="true"] { background: transparent; border-color: transparent; padding: 5px 9px; }
        QListWidget { background: @panel; border: 1px solid @panel; border-radius: 8px; padding: 5px; outline: none; }
        QListWidget:focus { border-color: @muted; }
        QListWidget::item { padding: 0 6px; border-radius: 5px; }
        QListWidget::item:selected, QListWidget::item:hover { background: @selected; color: @text; }
        QListWidget[bare="true"] { background: transparent; border: none; padding: 0; }
        champion--ui--GameListView, champion--ui--MoveTally {
            background: @panel; border: 1px solid @panel; border-radius: 8px; padding: 3px; outline: none; }
        champion--ui--GameListView:focus, champion--ui--MoveTally:focus { border-color: @line; }
        champion--ui--MoveTally::item:hover, champion--ui--MoveTally::item:focus { background: @selected; }
        champion--ui--GameListView QHeaderView::section, champion--ui--MoveTally QHeaderView::section {
            background: @panel; border-bottom: 1px solid @line; padding: 5px 4px; }
        champion--ui--GameListView QHeaderView::section { padding: 5px 7px; }
        champion--ui--GameListView QHeaderView, champion--ui--MoveTally QHeaderView { background: @panel; }
        champion--ui--OpeningTable { background: @panel; border: 1px solid @panel; border-radius: 8px; padding: 4px 10px; outline: none; }
        champion--ui--OpeningTable::item { padding: 0 8px 0 2px; }
        champion--ui--OpeningTable::item:hover, champion--ui--OpeningTable::item:focus { background: @selected; }
        champion--ui--OpeningTable QHeaderView, champion--ui--OpeningTable QHeaderView::section { background: @panel; }
        champion--ui--OpeningTable QHeaderView::section { border-bottom: 1px solid @line; }
        QLineEdit:disabled { background: @window; border-color: @panel; }
        QLineEdit:focus { border-color: @muted; }
        QComboBox, QSpinBox { background: @raised; color: @text; border: 1px solid @line;
                              border-radius: 7px; padding: 7px 10px; }
        QComboBox[small="true"], QSpinBox[small="true"] { padding: 2px 0 2px 8px; }
        QComboBox:focus, QSpinBox:focus { border-color: @muted; }
        QComboBox:disabled, QSpinBox:disabled { color: @faded; background: @panel; }
        QComboBox::drop-down { border: none; width: 28px; }
        QComboBox::down-arrow { image: url(:/icons/drop-down.svg); width: 16px; height: 16px; }
        QSpinBox::up-button, QSpinBox::down-button { border: none; width: 22px; }
        QSpinBox::up-arrow { image: url(:/icons/step-up.svg); width: 12px; height: 12px; }
        QSpinBox::down-arrow { image: url(:/icons/drop-down.svg); width: 12px; height: 12px; }
        QComboBox { combobox-popup: 0; }
        QComboBox QAbstractItemView { background: @raised; border: 1px solid @line; outline: none;
                                      selection-background-color: @selected; padding: 4px; }
        QAbstractSpinBox QLineEdit, QComboBox QLineEdit { padding: 0; border: none; }
        QLabel[muted="true"] { color: @muted; }
        QLabel[warning="true"] { color: @warning; }
        QCheckBox::indicator { width: 12px; height: 12px; border: 2px solid @muted; border-radius: 4px; }
        QRadioButton::indicator { width: 12px; height: 12px; border: 2px solid @muted; border-radius: 8px; }
        QCheckBox::indicator:checked, QRadioButton::indicator:checked { background: @accent; border-color: @accent; }
        QCheckBox::indicator:checked { image: url(:/icons/@tick.svg); }
        QCheckBox::indicator:disabled { border-color: @line; }
        QSlider::groove:horizontal { height: 4px; background: @selected; border-radius: 2px; }
        QSlider::sub-page:horizontal { background: @accent; border-radius: 2px; }
        QSlider::handle:horizontal { width: 16px; margin: -6px 0; border-radius: 8px; background: @accent; }
        QSlider::handle:horizontal:focus { background: @text; }
        QSlider::sub-page:horizontal:disabled, QSlider::handle:horizontal:disabled { background: @line; }
        QProgressBar { background: @selected; border: none; border-radius: 2px; max-height: 4px; }
        QProgressBar::chunk { background: @accent; border-radius: 2px; }
        QHeaderView::section { background: @window; color: @muted; border: none; padding: 6px 4px; }
        QScrollBar { background: transparent; margin: 2px; }
        QScrollBar:vertical { width: 10px; }
        QScrollBar:horizontal { height: 10px; }
        QScrollBar::handle { background: @selected; border-radius: 3px; min-height: 28px; min-width: 6px; }
        QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
        QToolTip { background: @raised; color: @text; border: 1px solid @line; padding: 4px; }
    )";
    const QColor faded = palette_of(theme).color(QPalette::Disabled, QPalette::Text);
    const std::array<std::pair<const char*, QColor>, 11> colours{{{"@window", theme.window},
                                                                  {"@panel", theme.panel},
                                                                  {"@raised", theme.raised},
                                                                  {"@selected", theme.selected},
                                                                  {"@line", theme.line},
                                                                  {"@text", theme.text},
                                                                  {"@muted", theme.muted},
                                                                  {"@faded", faded},
                                                                  {"@accent", theme.accent},
                                                                  {"@on_accent", theme.on_accent},
                                                                  {"@warning", theme.warning}}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name(QColor::HexArgb));
    }
    return sheet.replace("@tick", theme.on_accent.lightness() > 128 ? "tick-light" : "tick-dark");
}

} // namespace champion::ui
