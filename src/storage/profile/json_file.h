// The JSON in which the user's settings and progress are kept, with its faults in plain words.
#pragma once

#include "core/base/expected.h"

#include <nlohmann/json.hpp>

namespace champion::profile {

using Json = nlohmann::ordered_json;

/// One object, in any encoding, and with comments. What is nested too deep is left out.
Expected<Json> parse_json(std::string_view text);

std::string text_of(const Json& json);

/// Thrown by whatever reads a part of a file, at a value that makes no sense.
class UnfitValue : public std::exception {
public:
    UnfitValue(const Json& value, const Message& wanted);

    const Message& why() const { return why_; }

private:
    Message why_;
};

using PartReader = std::pair<const char*, std::function<void(const Json&)>>;

/// Gives each part of the object in `text` to the reader with its name, which may throw.
Expected<void> read_parts(std::string_view text, const std::vector<PartReader>& readers);

} // namespace champion::profile
