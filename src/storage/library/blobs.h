// The table of a volume that holds its games and names, in blocks that zstd packs and checksums.
#pragma once

#include "storage/sqlite/database.h"

#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace champion::library {

/// The numbers are stored. Names go by the number of their first, and all else by its segment.
enum class BlobKind : std::uint8_t { names, headers, structures, moves, details, fingerprints };

void write_blob(sqlite::Database& database, BlobKind kind, std::size_t key, std::string_view bytes);

/// As it is stored. Empty if it is not there.
std::string read_packed_blob(const sqlite::Database& database, BlobKind kind, std::size_t key);

std::string compressed(std::string_view bytes, int level = 1);
/// Empty if it is damaged.
std::optional<std::string> decompressed(std::string_view packed);

/// Reports damage to `database`, from which it came.
std::string decompressed(std::string_view packed, const sqlite::Database& database);

[[noreturn]] void report_bad_block(const sqlite::Database& database);

template <typename Record>
std::string_view bytes_of(const std::vector<Record>& records) {
    static_assert(std::has_unique_object_representations_v<Record>);
    return {reinterpret_cast<const char*>(records.data()), records.size() * sizeof(Record)};
}

template <typename Record>
std::vector<Record> records_in(std::string_view bytes) {
    std::vector<Record> records(bytes.size() / sizeof(Record));
    bytes.copy(reinterpret_cast<char*>(records.data()), records.size() * sizeof(Record));
    return records;
}

} // namespace champion::library
