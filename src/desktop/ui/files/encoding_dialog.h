// Lets the user name the code page that a file was written in.
#pragma once

#include <QWidget>
#include <functional>

namespace champion::ui {

/// `use` is given a name that iconv knows.
void ask_for_encoding(QWidget& parent, const std::string& present,
                      const std::function<void(const std::string&)>& use);

} // namespace champion::ui
