#include "desktop/ui/engines/options_form.h"

#include "core/base/text.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/engines/path_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace champion::ui {
namespace {

bool is_ours_to_set(const uci::Option& option) {
    constexpr auto names = std::to_array<std::string_view>({"multipv", "ponder", "uci_chess960",
                                                            "uci_elo", "uci_limitstrength", "level",
                                                            "ownbook", "careful", "owntables"});
    return option.type == uci::Option::Type::button ||
           std::ranges::count(names, lower_case(option.name)) > 0;
}

int within_int(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, INT32_MIN, INT32_MAX));
}

} // namespace

OptionsForm::OptionsForm(const std::vector<uci::Option>& options, const uci::OptionValues& values) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 6, 0);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const uci::Option& option : options) {
        if (is_ours_to_set(option)) {
            continue;
        }
        const auto chosen = values.find(option.name);
        QWidget* field =
            field_for(option, to_qt(chosen != values.end() ? chosen->second : option.usual));
        field->setAccessibleName(to_qt(option.name));
        QLabel* name = plain_label(to_qt(option.name));
        name->setWordWrap(false);
        name->setMinimumHeight(field->sizeHint().height());
        form->addRow(name, field);
    }
}

void OptionsForm::report(const uci::Option& option, const QString& value) {
    emit changed(option.name,
                 value == to_qt(option.usual) ? std::nullopt : std::optional(value.toStdString()));
}

QWidget* OptionsForm::field_for(const uci::Option& option, const QString& value) {
    using Type = uci::Option::Type;
    if (option.type == Type::check) {
        auto* box = new QCheckBox;
        box->setChecked(value.toLower() == "true");
        connect(box, &QCheckBox::toggled, this,
                [this, option](bool is_on) { report(option, is_on ? "true" : "false"); });
        return box;
    }
    if (option.type == Type::spin) {
        auto* box = new QSpinBox;
        box->setButtonSymbols(QSpinBox::NoButtons);
        box->setRange(within_int(option.least), within_int(option.most));
        box->setValue(value.toInt());
        box->setToolTip(tr("From %L1 to %L2").arg(box->minimum()).arg(box->maximum()));
        connect(box, &QSpinBox::valueChanged, this,
                [this, option](int number) { report(option, QString::number(number)); });
        return box;
    }
    if (option.type == Type::combo) {
        auto* box = new QComboBox;
        for (const std::string& choice : option.choices) {
            box->addItem(to_qt(choice));
        }
        box->setCurrentText(value);
        connect(box, &QComboBox::currentTextChanged, this,
                [this, option](const QString& choice) { report(option, choice); });
        return box;
    }
    return text_field(option, value);
}

/// Engines end the names of their folders and files in much the same ways.
QWidget* OptionsForm::text_field(const uci::Option& option, const QString& value) {
    const std::string name = lower_case(option.name);
    PathField::Kind kind = name.ends_with("file") ? PathField::Kind::file : PathField::Kind::text;
    if (name.ends_with("path") || name.ends_with("dir") || name.ends_with("folder")) {
        kind = PathField::Kind::folder;
    }
    auto* field = new PathField(kind, to_qt(option.name));
    field->edit().setText(value);
    connect(&field->edit(), &QLineEdit::textChanged, this,
            [this, option](const QString& text) { report(option, text); });
    return field;
}

} // namespace champion::ui
