#include "ModelData.h"
