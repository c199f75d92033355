// Makes the meshes, shadows and wood of the 3D board, and writes them for the build to embed.

#include "shapes/kit.h"
#include "shapes/staunton.h"

#include <fstream>
#include <iostream>

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: champion-bake FILE\n";
        return 2;
    }
    using namespace champion::shapes;
    const std::vector<std::byte> bytes = pack(bake(staunton_set()));
    std::ofstream file(argv[1], std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    file.close();
    if (!file) {
        std::cerr << "champion-bake: cannot write " << argv[1] << '\n';
        return 1;
    }
    return 0;
}
