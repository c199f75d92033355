#include "storage/profile/kept_file.h"

#include "storage/profile/json_file.h"

namespace champion::profile {

Message set_aside(const os::Path& file) {
    const auto aside = os::keep_aside(file);
    return aside ? phrase("Store", "It is kept as %1.").with(aside->string()) : aside.error();
}

Expected<Message> copy_newer_file_aside(const os::Path& file) {
    return os::copy_aside(file, "newer").map([&](const os::Path& copy) {
        return phrase("Store", "A newer version of Champion Chess wrote %1, and this one may not "
                               "keep all that is in it. A copy is kept as %2.")
            .with(file.filename().string(), copy.string());
    });
}

int format_version_in(std::string_view text) {
    const Json version = parse_json(text).value_or(Json::object()).value("version", Json());
    return version.is_number() ? static_cast<int>(std::clamp(version.get<double>(), 0.0, 1e9)) : 0;
}

} // namespace champion::profile
