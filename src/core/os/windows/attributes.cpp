#include "core/os/attributes.h"

#include "core/os/windows/win32.h"

#include <aclapi.h>

namespace champion::os {
namespace {

/// A file's owner, and the list of who may do what with it.
class Security {
public:
    explicit Security(const Descriptor& file) {
        GetSecurityInfo(handle_of(file), SE_FILE_OBJECT,
                        OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, &owner_, nullptr,
                        &list_, nullptr, &whole_);
    }
    Security(const Security&) = delete;
    Security& operator=(const Security&) = delete;
    ~Security() { LocalFree(whole_); }

    bool has_owner_of(const Security& other) const {
        return owner_ != nullptr && other.owner_ != nullptr && EqualSid(owner_, other.owner_) != 0;
    }

    bool give_list_to(const Descriptor& file) const {
        SECURITY_DESCRIPTOR_CONTROL control = 0;
        DWORD revision = 0;
        GetSecurityDescriptorControl(whole_, &control, &revision);
        const SECURITY_INFORMATION inheriting = (control & SE_DACL_PROTECTED) != 0
                                                    ? PROTECTED_DACL_SECURITY_INFORMATION
                                                    : UNPROTECTED_DACL_SECURITY_INFORMATION;
        return SetSecurityInfo(handle_of(file), SE_FILE_OBJECT,
                               DACL_SECURITY_INFORMATION | inheriting, nullptr, nullptr, list_,
                               nullptr) == ERROR_SUCCESS;
    }

private:
    PSECURITY_DESCRIPTOR whole_ = nullptr; // The others point into it.
    PSID owner_ = nullptr;
    PACL list_ = nullptr;
};

/// When it was made, and such marks as "hidden".
bool copy_marks(const Descriptor& from, const Descriptor& to) {
    FILE_BASIC_INFO old{};
    if (GetFileInformationByHandleEx(handle_of(from), FileBasicInfo, &old, sizeof(old)) == 0) {
        return false;
    }
    // A time of zero is left as it is. Backup programs look for the archive mark.
    FILE_BASIC_INFO kept{.CreationTime = old.CreationTime,
                         .FileAttributes = (old.FileAttributes & ~FILE_ATTRIBUTE_NORMAL) |
                                           FILE_ATTRIBUTE_ARCHIVE};
    const bool is_encrypted =
        (old.FileAttributes & FILE_ATTRIBUTE_ENCRYPTED) != 0; // It cannot be set.
    return !is_encrypted &&
           SetFileInformationByHandle(handle_of(to), FileBasicInfo, &kept, sizeof(kept)) != 0;
}

} // namespace

bool copy_attributes(const Descriptor& from, const Descriptor& to) {
    const Security wanted(from);
    return wanted.has_owner_of(Security(to)) && wanted.give_list_to(to) && copy_marks(from, to);
}

} // namespace champion::os
