// A small JSON file of the user's, which several windows and several versions may share.
#pragma once

#include "core/os/file_lock.h"
#include "storage/profile/warn.h"

namespace champion::profile {

/// Renames a damaged file, and says what has become of it.
Message set_aside(const os::Path& file);

/// For a file that a later version of the program wrote. Says where the copy is.
Expected<Message> copy_newer_file_aside(const os::Path& file);

/// Zero if `text` names none.
int format_version_in(std::string_view text);

/// `Value` has a `format_version`.
template <typename Value>
class KeptFile {
public:
    using Parser = Expected<Value> (*)(std::string_view);
    using Writer = std::string (*)(const Value&);

    KeptFile(os::Path file, Parser parse, Writer write)
        : file_(std::move(file)), parse_(parse), write_(write) {}

    /// `otherwise` if there is no file. A damaged one is kept aside, and the error says where.
    Expected<Value> read(const Value& otherwise = {}) const {
        if (std::error_code unknown; !std::filesystem::exists(file_, unknown)) {
            return otherwise;
        }
        return os::read_file(file_, largest).and_then(parse_).map_error([&](const Message& why) {
            return why + set_aside(file_);
        });
    }

    /// Writes what `merge` makes of what the file now holds, while no other window can.
    template <typename Merge>
    Expected<void> update(const Merge& merge, const Warn& warn, const Value& otherwise = {}) const {
        const auto lock = os::FileLock::wait_for(file_.parent_path() / ".lock", 2s);
        if (format_version_in(os::read_file(file_, largest).value_or("")) > Value::format_version) {
            const auto copied = copy_newer_file_aside(file_);
            if (!copied) {
                return failure(copied.error());
            }
            warn(*copied);
        }
        const Expected<Value> stored = read(otherwise);
        if (std::error_code unknown; !stored && std::filesystem::exists(file_, unknown)) {
            return failure(stored.error()); // It could not be kept aside.
        }
        if (!stored) {
            warn(stored.error());
        }
        return os::replace_file(file_, write_(merge(stored.value_or(otherwise))));
    }

private:
    static constexpr std::size_t largest = std::size_t{16} << 20;

    os::Path file_;
    Parser parse_;
    Writer write_;
};

} // namespace champion::profile
