// Written by kpqc_schemes.nccsign.generate; change that and run `make generate`.
#if NCCSIGN_LEVEL == 1
#define MINUS_Q_INVERSE (2049569407)
#define FACTOR_ONE (1781889)
#define CUBE_ROOT (1857311)
#define LOW_FROM_LEFT (-1700270)
#define LOW_FROM_RIGHT (3586625)
#define HIGH_FROM_DIFFERENCE (-3114642)
#endif
#if NCCSIGN_LEVEL == 3
#define MINUS_Q_INVERSE (-2080628225)
#define FACTOR_ONE (3940353)
#define CUBE_ROOT (1050121)
#define LOW_FROM_LEFT (2448917)
#define LOW_FROM_RIGHT (2052563)
#define HIGH_FROM_DIFFERENCE (-396354)
#endif
#if NCCSIGN_LEVEL == 5
#define MINUS_Q_INVERSE (-260030465)
#define FACTOR_ONE (15873)
#define CUBE_ROOT (-1729444)
#define LOW_FROM_LEFT (-3667790)
#define LOW_FROM_RIGHT (143650)
#define HIGH_FROM_DIFFERENCE (3811440)
#endif
