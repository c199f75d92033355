// Changing the environment of a test and of the programs that it starts.
#pragma once

#include <optional>
#include <string>

namespace champion::test {

/// Sets a variable while it lives. No other thread may use the environment meanwhile.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value);
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable();

private:
    const char* name_;
    std::optional<std::string> old_;
};

std::optional<std::string> variable(const char* name);

/// With no value, it is removed.
void set_variable(const char* name, const std::optional<std::string>& value);

} // namespace champion::test
