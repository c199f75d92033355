// A form with a field for each option that an engine announces.
#pragma once

#include "engines/uci/engine_setup.h"
#include "engines/uci/option.h"

#include <QWidget>

namespace champion::ui {

class OptionsForm : public QWidget {
    Q_OBJECT

public:
    /// The options that we set ourselves for each search, such as MultiPV, are left out.
    OptionsForm(const std::vector<uci::Option>& options, const uci::OptionValues& values);

signals:
    /// The value is empty if the option is back at its default.
    void changed(const std::string& name, const std::optional<std::string>& value);

private:
    QWidget* field_for(const uci::Option& option, const QString& value);
    QWidget* text_field(const uci::Option& option, const QString& value);
    void report(const uci::Option& option, const QString& value);
};

} // namespace champion::ui
