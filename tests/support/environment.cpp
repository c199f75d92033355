#include "support/environment.h"

#include <cstdlib>
#include <filesystem>

namespace champion::test {

ScopedVariable::ScopedVariable(const char* name, const std::string& value)
    : name_(name), old_(variable(name)) {
    set_variable(name, value);
}

ScopedVariable::~ScopedVariable() {
    set_variable(name_, old_);
}

// NOLINTBEGIN(concurrency-mt-unsafe): see the header.
std::optional<std::string> variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::optional(value) : std::nullopt;
}

void set_variable(const char* name, const std::optional<std::string>& value) {
#ifdef _WIN32
    _wputenv_s(std::filesystem::path(name).c_str(),
               std::filesystem::path(value.value_or("")).c_str());
#else
    value ? setenv(name, value->c_str(), 1) : unsetenv(name);
#endif
}
// NOLINTEND(concurrency-mt-unsafe)

} // namespace champion::test
