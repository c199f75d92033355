// How one engine is to be run. It starts the engine, to show its name and its options.
#pragma once

#include "desktop/services/engine_roster.h"
#include "desktop/ui/engines/path_field.h"

class QScrollArea;
class QSpinBox;

namespace champion::ui {

class EngineForm : public QWidget {
    Q_OBJECT

public:
    /// `setup` is changed as the user goes, and must outlive this.
    EngineForm(services::EngineRoster& roster, std::string program, uci::EngineSetup& setup);

private:
    void try_engine();
    void show_greeting(const uci::Greeting& greeting);
    void show_status(const QString& text, bool is_warning);

    services::EngineRoster& roster_;
    std::string program_;
    uci::EngineSetup& setup_;
    std::unique_ptr<services::EngineLink> link_;
    QLabel* status_ = plain_label({}, Type::small);
    QScrollArea* options_;
};

} // namespace champion::ui
