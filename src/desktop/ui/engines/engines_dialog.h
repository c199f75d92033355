// The engines on this machine: adding one, setting each up, and choosing which does what.
#pragma once

#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/engines/engine_form.h"

class QCheckBox;
class QListWidget;

namespace champion::ui {

void show_engines_dialog(const CommandContext& context);

class EnginesDialog : public QDialog {
    Q_OBJECT

public:
    /// `usual_judge` analyses and judges until the user chooses another.
    EnginesDialog(services::EngineRoster& roster, const profile::Settings& settings,
                  const std::string& usual_judge, QWidget* parent);
    ~EnginesDialog() override { delete form_; }

    void apply_to(profile::Settings& settings) const;

private:
    enum class Job : std::uint8_t { analyses, judges, plays };

    QLayout* make_list();
    void add_row(const std::string& program);
    void add_engine();
    void remove_engine();
    void show_engine();
    void show_jobs();
    std::string chosen() const;

    services::EngineRoster& roster_;
    std::string usual_judge_;
    std::vector<std::string> added_;
    profile::EngineSetups setups_;
    Table<Job, std::string, 3> holders_;
    QListWidget* list_;
    QPushButton* remove_;
    Table<Job, QCheckBox*, 3> jobs_;
    QVBoxLayout* right_ = new QVBoxLayout;
    EngineForm* form_ = nullptr;
};

} // namespace champion::ui
