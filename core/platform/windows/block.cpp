#include "core/platform/block.hpp"

// Windows gives huge pages only to privileged users.
namespace chessplan {

void preferHugePages(void* /*memory*/, std::size_t /*bytes*/) {}

Block::Block(std::size_t bytes) : memory_(::operator new(bytes), Release{bytes}) {}

void Block::Release::operator()(void* memory) const {
    ::operator delete(memory);
}

} // namespace chessplan
