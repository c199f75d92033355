#include "desktop/ui/engines/engine_form.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/engines/options_form.h"

#include <QFormLayout>
#include <QProcess>
#include <QScrollArea>
#include <QSpinBox>

namespace champion::ui {
namespace {

/// As `QProcess::splitCommand` reads it. No shell is involved.
QString command_line_of(const std::vector<std::string>& arguments) {
    QStringList words;
    for (const std::string& argument : arguments) {
        const QString word = to_qt(argument).replace('"', R"(""")");
        words << (word.contains(' ') ? '"' + word + '"' : word);
    }
    return words.join(' ');
}

} // namespace

EngineForm::EngineForm(services::EngineRoster& roster, std::string program, uci::EngineSetup& setup)
    : roster_(roster), program_(std::move(program)), setup_(setup), options_(new QScrollArea) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(status_);
    if (program_ != services::own_engine_name) {
        auto* arguments = new PathField(PathField::Kind::text, tr("Arguments"));
        auto* folder = new PathField(PathField::Kind::folder, tr("Working folder"));
        auto* nodes = new QSpinBox;
        arguments->edit().setText(command_line_of(setup.arguments));
        folder->edit().setText(path_text(setup.folder));
        folder->edit().setPlaceholderText(tr("The engine's own"));
        nodes->setAccessibleName(tr("Nodes a move"));
        nodes->setToolTip(
            tr("In a game it looks at no more positions than this. Try 100 for a weak opponent."));
        nodes->setButtonSymbols(QSpinBox::NoButtons);
        nodes->setRange(0, 1'000'000'000);
        nodes->setSpecialValueText(tr("No limit"));
        nodes->setValue(setup.nodes);
        auto* form = new QFormLayout;
        const auto add_row = [form](const QString& name, QWidget* field) {
            form->addRow(name, field);
            form->labelForField(field)->setMinimumHeight(field->sizeHint().height());
        };
        add_row(tr("Arguments"), arguments);
        add_row(tr("Working folder"), folder);
        add_row(tr("Nodes a move"), nodes);
        column->addLayout(form);

        connect(nodes, &QSpinBox::valueChanged, this, [&setup](int count) { setup.nodes = count; });
        connect(&folder->edit(), &QLineEdit::textChanged, this,
                [&setup](const QString& path) { setup.folder = path.trimmed().toStdString(); });
        connect(&arguments->edit(), &QLineEdit::textChanged, this, [&setup](const QString& line) {
            setup.arguments.clear();
            for (const QString& word : QProcess::splitCommand(line)) {
                setup.arguments.push_back(word.toStdString());
            }
        });
        for (const PathField* field : {arguments, folder}) {
            connect(&field->edit(), &QLineEdit::editingFinished, this, &EngineForm::try_engine,
                    Qt::QueuedConnection);
        }
    }
    column->addWidget(caption_label(tr("Its options")));
    column->addWidget(options_, 1);
    options_->setFrameShape(QFrame::NoFrame);
    options_->setWidgetResizable(true);
    options_->setFocusPolicy(Qt::NoFocus);
    try_engine();
}

void EngineForm::try_engine() {
    if (link_ && link_->setup().arguments == setup_.arguments &&
        link_->setup().folder == setup_.folder) {
        return;
    }
    options_->setWidget(new QWidget);
    show_status(tr("Starting it…"), false);
    link_ = roster_.try_out(program_, setup_);
    connect(link_.get(), &services::EngineLink::greeted, this, &EngineForm::show_greeting);
    connect(link_.get(), &services::EngineLink::slow, this, [this](bool is_slow) {
        if (is_slow) {
            show_status(
                tr("It has not answered yet. It may be loading, or it may not be a UCI engine."),
                true);
        }
    });
    connect(link_.get(), &services::EngineLink::failed, this,
            [this](const uci::Fault& fault) { show_status(translated(describe(fault)), true); });
    link_->start();
}

void EngineForm::show_greeting(const uci::Greeting& greeting) {
    const auto least = greeting.rating_nearest_to(0);
    const QString strength = least
                                 ? tr("It can be set to ratings from %1 to %2.")
                                       .arg(*least)
                                       .arg(greeting.rating_nearest_to(INT32_MAX).value_or(0))
                                 : tr("It cannot be set to a rating, but you can limit its nodes.");
    const QString chess960 = greeting.option("UCI_Chess960") != nullptr
                                 ? tr("It plays Chess960.")
                                 : tr("It does not play Chess960.");
    show_status(tr("This is %1. %2 %3").arg(to_qt(greeting.name), strength, chess960), false);
    auto* form = new OptionsForm(greeting.options, setup_.options);
    connect(form, &OptionsForm::changed, this,
            [this](const std::string& name, const std::optional<std::string>& value) {
                if (value) {
                    setup_.options[name] = *value;
                } else {
                    setup_.options.erase(name);
                }
            });
    options_->setWidget(form);
}

void EngineForm::show_status(const QString& text, bool is_warning) {
    status_->setText(text);
    set_look(*status_, "warning", is_warning);
}

} // namespace champion::ui
