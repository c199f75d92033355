#include "storage/profile/json_file.h"

#include "core/base/text.h"
#include "core/base/text_decoder.h"

namespace champion::profile {
namespace {

/// `byte` counts from 1.
Message describe_syntax_fault(std::string_view text, std::size_t byte) {
    if (trimmed(text).empty()) {
        return phrase("Json", "It is empty.");
    }
    const std::string_view before = text.substr(0, byte - 1);
    const auto line = std::ranges::count(before, '\n') + 1;
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    return byte > text.size()
               ? phrase("Json", "It breaks off at line %1.").with(line)
               : phrase("Json", "It makes no sense at line %1, column %2.").with(line, column);
}

} // namespace

Expected<Json> parse_json(std::string_view text) {
    const std::string decoded = decode_text(text);
    const auto shallow = [](int depth, nlohmann::json::parse_event_t /*event*/,
                            nlohmann::json& /*value*/) { return depth < 8; };
    try {
        const auto json = nlohmann::json::parse(decoded, shallow, /*allow_exceptions=*/true,
                                                /*ignore_comments=*/true);
        if (!json.is_object()) {
            return failure(phrase("Json", "It holds no named values."));
        }
        return Json(json);
    } catch (const nlohmann::json::parse_error& fault) {
        return failure(describe_syntax_fault(decoded, fault.byte));
    } catch (const nlohmann::json::out_of_range&) {
        return failure(phrase("Json", "A number in it is too large."));
    }
}

std::string text_of(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

UnfitValue::UnfitValue(const Json& value, const Message& wanted)
    : why_(phrase("Json", "%1 is not %2.").with(excerpt(value.dump()), wanted)) {}

Expected<void> read_parts(std::string_view text, const std::vector<PartReader>& readers) {
    const auto json = parse_json(text);
    if (!json) {
        return failure(json.error());
    }
    for (const auto& [name, read] : readers) {
        try {
            if (json->contains(name)) {
                read(json->at(name));
            }
        } catch (const UnfitValue& fault) {
            return failure(phrase("Json", "Under “%1”, %2").with(name, fault.why()));
        } catch (const nlohmann::json::exception&) {
            return failure(
                phrase("Json", "Under “%1”, a value is missing or of the wrong kind.").with(name));
        }
    }
    return {};
}

} // namespace champion::profile
