// The engine's analysis of the position in Analyse, with its switches.
#pragma once

#include "desktop/services/analyse_host.h"
#include "desktop/ui/analyse/lines_view.h"
#include "desktop/ui/widgets/elided_label.h"

class QCheckBox;
class QComboBox;

namespace champion::ui {

class CommandBar;

class EnginePage : public QWidget {
    Q_OBJECT

public:
    EnginePage(services::AnalyseHost& host, services::SettingsStore& settings,
               const CommandBar& commands);

    void refresh();

private:
    QString status() const;

    services::AnalyseHost& host_;
    const services::SettingsStore& settings_;
    QCheckBox* is_on_;
    QCheckBox* threat_;
    QComboBox* count_;
    ElidedLabel* status_ = new ElidedLabel(Type::small);
    LinesView* lines_;
};

} // namespace champion::ui
