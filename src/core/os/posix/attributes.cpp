#include "core/os/attributes.h"

#include "core/base/text.h"

#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <map>

namespace champion::os {
namespace {

using ExtendedAttributes = std::map<std::string, std::string>;

/// Empty if one of them cannot be read.
std::optional<ExtendedAttributes> extended_attributes_of(const Descriptor& file) {
    std::string names(XATTR_LIST_MAX, '\0');
    const ssize_t length = flistxattr(file.number(), names.data(), names.size());
    if (length < 0) {
        return errno == ENOTSUP ? std::optional(ExtendedAttributes()) : std::nullopt;
    }
    names.resize(length);
    ExtendedAttributes attributes;
    for (const std::string_view name : split(names, '\0')) {
        if (name.empty()) {
            continue;
        }
        const std::string key(name);
        std::string value(XATTR_SIZE_MAX, '\0');
        const ssize_t size = fgetxattr(file.number(), key.c_str(), value.data(), value.size());
        if (size < 0) {
            return std::nullopt;
        }
        attributes[key] = value.substr(0, size);
    }
    return attributes;
}

bool copy_extended_attributes(const Descriptor& from, const Descriptor& to) {
    const auto wanted = extended_attributes_of(from);
    const auto inherited = extended_attributes_of(to); // From the folder's default ACL.
    if (!wanted || !inherited || wanted == inherited) {
        return wanted && inherited;
    }
    for (const auto& [name, value] : *inherited) {
        fremovexattr(to.number(), name.c_str());
    }
    for (const auto& [name, value] : *wanted) {
        fsetxattr(to.number(), name.c_str(), value.data(), value.size(), 0);
    }
    return extended_attributes_of(to) == wanted;
}

} // namespace

bool copy_attributes(const Descriptor& from, const Descriptor& to) {
    struct stat status{};
    return fstat(from.number(), &status) == 0 &&
           fchown(to.number(), status.st_uid, status.st_gid) == 0 &&
           copy_extended_attributes(from, to) && fchmod(to.number(), status.st_mode & 07777) == 0;
}

} // namespace champion::os
