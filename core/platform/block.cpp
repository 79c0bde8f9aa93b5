#include "core/platform/block.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace chessplan {

Block::Block(std::size_t bytes) : bytes_(bytes) {
    const bool isHuge = bytes >= kHugePage;
    const std::align_val_t alignment{isHuge ? kHugePage : alignof(std::max_align_t)};
    memory_ = {::operator new(bytes, alignment), Release{alignment}};
#ifdef MADV_HUGEPAGE
    if (isHuge) {
        // Only a hint: nothing depends on whether it is taken.
        madvise(memory_.get(), bytes, MADV_HUGEPAGE);
    }
#endif
}

} // namespace chessplan
