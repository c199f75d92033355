#include "packing.h"

#include <archive.h>
#include <archive_entry.h>

namespace champion::archive {

std::string pack(const char* format, const char* filter, const std::vector<Member>& members) {
    std::string bytes;
    const auto append = [](::archive* /*writer*/, void* output, const void* data, size_t size) {
        static_cast<std::string*>(output)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    ::archive* writer = archive_write_new();
    archive_write_set_format_by_name(writer, format);
    if (*filter != '\0') {
        archive_write_add_filter_by_name(writer, filter);
    }
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open(writer, &bytes, nullptr, append, nullptr);
    for (const auto& [name, contents] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, static_cast<la_int64_t>(contents.size()));
        archive_write_header(writer, entry);
        archive_write_data(writer, contents.data(), contents.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

std::string compress_with_long_window(std::string_view text) {
    // A frame of one block, stored as it is, whose header asks for a window of 2^31 bytes.
    std::string frame("\x28\xb5\x2f\xfd\x00\xa8", 6);
    const std::size_t block_header = text.size() << 3 | 1;
    for (const int shift : {0, 8, 16}) {
        frame += static_cast<char>(block_header >> shift);
    }
    return frame.append(text);
}

} // namespace champion::archive
