class PawnsAndKings:
    def minNumberOfMoves(self, board):
        """Wrong: the king and the pawn that are nearest to each other always go next."""
        kings, pawns = ([(r, c) for r in range(8) for c in range(8) if board[r][c] == man] for man in "KP")
        moves = 0
        while pawns:
            steps, king, pawn = min((max(abs(k[0] - p[0]), abs(k[1] - p[1])), k, p) for k in kings for p in pawns)
            moves += steps
            kings[kings.index(king)] = pawn
            pawns.remove(pawn)
        return moves
