/* CUB 1.16 to 2.x includes this header, and uses nothing of it. */
