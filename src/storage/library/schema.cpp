#include "storage/library/schema.h"

#include <array>
#include <string>

namespace champion::library {
namespace {

const std::string volume_tables = R"(
    CREATE TABLE volume (token INTEGER NOT NULL, revision INTEGER NOT NULL);
    INSERT INTO volume VALUES (abs(random() % 4000000000), 0);
    CREATE TABLE segments (id INTEGER PRIMARY KEY, revision INTEGER NOT NULL);
    CREATE TABLE blobs (
        kind INTEGER NOT NULL, key INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (kind, key));
    CREATE TABLE memberships (
        collection INTEGER NOT NULL, deletion INTEGER NOT NULL, games BLOB NOT NULL,
        PRIMARY KEY (collection, deletion));
)";

const std::string own_tables = volume_tables + R"(
    CREATE TABLE games (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, line INTEGER NOT NULL,
        checksum INTEGER NOT NULL, pgn TEXT NOT NULL);
    CREATE INDEX games_by_line ON games (line);
    CREATE TABLE adopted (
        token INTEGER NOT NULL, bulk_number INTEGER NOT NULL, number INTEGER NOT NULL,
        PRIMARY KEY (token, bulk_number));
    CREATE TABLE collections (id INTEGER PRIMARY KEY, name TEXT NOT NULL, deletion INTEGER);
    CREATE TABLE deletions (
        id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL, games INTEGER NOT NULL);
    CREATE TABLE users_names (name TEXT NOT NULL, platform INTEGER);
    CREATE TABLE accounts (
        platform INTEGER NOT NULL, name TEXT NOT NULL COLLATE NOCASE, collection INTEGER NOT NULL,
        bookmark TEXT NOT NULL, PRIMARY KEY (platform, name));
    CREATE TABLE reviews (
        line INTEGER PRIMARY KEY, white_accuracy INTEGER, black_accuracy INTEGER,
        judge TEXT NOT NULL, coach INTEGER NOT NULL, opinions BLOB NOT NULL);
)";

// A digest can be made again from its review, so a repair leaves these behind.
constexpr const char* to_version_2 = R"(
    CREATE TABLE digests (line INTEGER PRIMARY KEY, version INTEGER NOT NULL, bytes BLOB NOT NULL);
)";

} // namespace

sqlite::Schema schema_of(catalogue::VolumeId volume) {
    static const std::array own{own_tables.c_str(), to_version_2};
    static const std::array bulk{volume_tables.c_str()};
    return volume == catalogue::VolumeId::own ? sqlite::Schema{own} : sqlite::Schema{bulk, 32'768};
}

const char* file_name_of(catalogue::VolumeId volume) {
    return volume == catalogue::VolumeId::own ? "own.sqlite" : "imported.sqlite";
}

} // namespace champion::library
